"""Slow thinking, done in another process so that it never holds up a frame."""

import logging
import multiprocessing
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Generic, TypeVar

from tienlen.session import worker_process

T = TypeVar("T")
MAX_FAILED_STARTS = 3
log = logging.getLogger(__name__)


class Job(Generic[T]):
    """`result` stays None if the job failed or the worker died."""

    def __init__(self, ticket: int, function: Callable[..., T], arguments: tuple[Any, ...]) -> None:
        self.ticket, self.function, self.arguments = ticket, function, arguments
        self.done = False
        self.result: T | None = None


def run_here(function: Callable[..., T], *arguments: Any) -> Job[T]:
    """A job too quick to be worth sending anywhere."""
    job = Job(-1, function, arguments)
    job.done, job.result = True, function(*arguments)
    return job


class Worker:
    """Runs one job at a time, in order. Nothing here blocks: call `poll` to move things along."""

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._ready = False
        self._failed_starts = 0
        self._waiting: deque[Job[Any]] = deque()
        self._running: Job[Any] | None = None
        self._tickets = count()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._running)

    def start(self) -> None:
        if self._process or self._failed_starts >= MAX_FAILED_STARTS:
            return
        self._failed_starts += 1  # until it says that it is ready
        context = multiprocessing.get_context("spawn")
        try:
            self._pipe, far_end = context.Pipe()
            process = context.Process(
                target=worker_process.serve, args=(far_end,), name="worker", daemon=True
            )
            with far_end:
                process.start()
        except OSError:
            log.exception("the thinking process could not start")
        else:
            self._process = process

    def submit(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        job = Job(next(self._tickets), function, arguments)
        self._waiting.append(job)
        self.start()
        self.poll()
        return job

    def cancel(self, job: Job[Any] | None) -> None:
        if job is None or job.done:
            return
        job.done = True
        if job is self._running:
            with suppress(OSError):  # `poll` deals with a dead worker
                self._pipe.send(job.ticket)
        else:
            self._waiting.remove(job)

    def poll(self) -> None:
        if not self._process:
            while self._waiting:
                self._waiting.popleft().done = True
            return
        try:
            while self._pipe.poll():
                self._receive(*self._pipe.recv())
            if self._ready and self._waiting and not self._running:
                job = self._running = self._waiting.popleft()
                self._pipe.send((job.ticket, job.function, job.arguments))
        except (EOFError, OSError):
            log.warning("the thinking process died")
            self.close()
            self.start()

    def _receive(self, status: str, value: Any) -> None:
        self._ready, self._failed_starts = True, 0
        job, self._running = self._running, None
        if status == worker_process.FAILED:
            log.error("a job failed:\n%s", value)
        if job and not job.done:
            job.done, job.result = True, value if status == worker_process.DONE else None

    def close(self) -> None:
        if self._running:
            self._running.done = True
        if self._process:
            self._pipe.close()
            self._process.kill()
            self._process.join()
        self._process, self._running, self._ready = None, None, False
