"""Runs slow work off the frame loop: heavy jobs in another process, and light ones in a thread."""

import logging
import multiprocessing
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any, Generic, TypeVar

from tienlen.play import worker_process
from tienlen.play.channel import Channel
from tienlen.play.spawning import no_resource_tracker

T = TypeVar("T")
log = logging.getLogger(__name__)

# Seconds. Each is several times what the work takes at worst.
MOVE_DEADLINE = 5.0
ANALYSIS_DEADLINE = 20.0
IDLE_DEADLINE = 120.0  # long, because an idle job may get little CPU and nobody is waiting for it
START_DEADLINE = 30.0
CANCEL_DEADLINE = 2.0
LONGEST_REST = 60.0  # between tries to start a process that keeps failing


class Job(Generic[T]):
    """Work given to the worker. Once it is `done`, a `result` of None means that it failed."""

    def __init__(
        self, ticket: int, work: Callable[[], T], fallback: Callable[[], T] | None, now: float
    ) -> None:
        self.ticket, self.work, self.fallback, self.submitted = ticket, work, fallback, now
        self.done = False
        self.result: T | None = None

    @property
    def has_failed(self) -> bool:
        return self.done and self.result is None

    def required_result(self) -> T | None:
        """The result, or None until the job is done. Raises RuntimeError if it and its fallback failed."""
        if self.has_failed:
            raise RuntimeError(f"{self.fallback} failed")
        return self.result


class Worker:
    """Runs heavy jobs one at a time. Submitting never blocks: call `poll` each frame to collect results."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._process: multiprocessing.process.BaseProcess | None = None
        self._channel: Channel  # to the process, while there is one
        self._is_free = False  # the process has started, and has answered its last job
        self._due = 0.0  # when the process must have answered by
        self._failed_starts, self._next_start = 0, 0.0
        self._waiting: deque[Job[Any]] = deque()
        self._idle: deque[Job[Any]] = deque()  # an idle job stays here while it runs
        self._running: Job[Any] | None = None
        self._is_interrupted = False  # the process has been told to drop the running job
        self._thread = ThreadPoolExecutor(1, "light jobs")
        self._light: list[Job[Any]] = []
        self._held: list[Callable[[], None]] | None = None  # work that the thread is not given yet
        self._last_given: Future[None] | None = None
        self._tickets = count()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def is_busy(self) -> bool:
        """Whether any job is unfinished, not counting idle jobs."""
        return bool(self._waiting or self._light or (self._running and self._running not in self._idle))

    @property
    def has_light_jobs(self) -> bool:
        return bool(self._light)

    @property
    def has_idle_jobs(self) -> bool:
        return bool(self._idle)

    def start(self, at_once: bool = False) -> None:
        """Start the process. Each failed start delays the next try for longer, unless `at_once` is set."""
        now = self.clock()
        if self._process or (now < self._next_start and not at_once):
            return
        self._next_start = now + min(LONGEST_REST, 2 ** min(self._failed_starts, 10) - 1)
        self._failed_starts += 1  # reset when the process reports that it is ready
        self._due = now + START_DEADLINE
        context = multiprocessing.get_context("spawn")
        try:
            pipe, far_end = context.Pipe()
            process = context.Process(
                target=worker_process.serve, args=(far_end,), name="worker", daemon=True
            )
            with far_end, no_resource_tracker():
                process.start()
        except OSError:
            log.exception("the thinking process could not start")
        else:
            self._process, self._channel = process, Channel(pipe)

    def submit(self, work: Callable[[], T], fallback: Callable[[], T] | None = None) -> Job[T]:
        """Run `work`, which must pickle, in the process. If it fails or is late, run `fallback` instead.

        A job with a fallback is a move that the table is waiting for, so it goes to the front of the queue.
        """
        job = Job(next(self._tickets), work, fallback, self.clock())
        self._waiting.insert(0 if fallback else len(self._waiting), job)
        self.start()
        self.poll()
        return job

    def submit_idle(self, work: Callable[[], T]) -> Job[T]:
        """Run `work` when the process is free. Any other job interrupts it, and it restarts afterwards."""
        job = Job(next(self._tickets), work, None, self.clock())
        self._idle.append(job)
        self.start()
        self.poll()
        return job

    def submit_light(self, work: Callable[[], T]) -> Job[T]:
        """Run `work` in the thread. It should be quick, and must not import numpy."""
        job = Job(next(self._tickets), work, work, self.clock())
        self._fall_back(job)
        return job

    def cancel(self, job: Job[Any] | None) -> None:
        """A job that has not begun never runs. A heavy job that has begun is interrupted."""
        if job is None or job.done:
            return
        job.done = True
        if job in self._idle:
            self._idle.remove(job)
        if job is self._running:
            self._interrupt(job)
        elif job in self._waiting:
            self._waiting.remove(job)

    def poll(self) -> None:
        self._light = [job for job in self._light if not job.done]
        if self._process:
            try:
                self._talk()
            except (EOFError, OSError):
                log.warning("the thinking process died or hung")
                self._kill_process()
                self.start()
        for job in list(self._waiting):
            if not self._process or (job.fallback and self.clock() > job.submitted + MOVE_DEADLINE):
                self._waiting.remove(job)
                self._fall_back(job)
        while self._idle and not self._process:
            self._idle.popleft().done = True

    @contextmanager
    def holding_light_jobs(self) -> Iterator[None]:
        """A light job that is submitted in this block begins only when the block ends."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
            for work in held:
                self._give_to_thread(work)

    def wait_for_light_jobs(self) -> None:
        """Block until the thread has nothing left to do. Do not call this during a frame."""
        if self._last_given:
            self._last_given.result()

    def close(self) -> None:
        self.cancel(self._running)
        self._kill_process()
        self.wait_for_light_jobs()  # one may be drawing with pygame, which is about to be shut down

    def _talk(self) -> None:
        while self._channel.has_message:
            self._receive(*self._channel.receive())
        if not self._is_free and self.clock() > self._due:
            raise TimeoutError
        if self._waiting and self._running and self._running in self._idle:
            self._interrupt(self._running)
        if self._is_free and (self._waiting or self._idle):
            job = self._running = self._waiting.popleft() if self._waiting else self._idle[0]
            self._is_free = self._is_interrupted = False
            allowed = IDLE_DEADLINE if job in self._idle else ANALYSIS_DEADLINE
            self._due = self.clock() + (MOVE_DEADLINE if job.fallback else allowed)
            self._channel.send((job.ticket, job.work))

    def _interrupt(self, job: Job[Any]) -> None:
        if not self._is_interrupted:
            self._is_interrupted = True
            self._due = min(self._due, self.clock() + CANCEL_DEADLINE)
            self._channel.send(job.ticket)

    def _receive(self, status: str, value: Any) -> None:
        self._is_free, self._failed_starts, self._next_start = True, 0, 0
        job, self._running = self._running, None
        if status == worker_process.FAILED:
            log.error("a job failed:\n%s", value)
        if job and job in self._idle:
            if status == worker_process.CANCELLED:
                job.ticket = next(self._tickets)  # the process remembers the old ticket as cancelled
                return
            self._idle.remove(job)
        if job and not job.done and status == worker_process.DONE:
            job.result, job.done = value, True
        elif job:
            self._fall_back(job)

    def _fall_back(self, job: Job[Any]) -> None:
        def run(fallback: Callable[[], object]) -> None:
            if job.done:  # cancelled while it was queued
                return
            try:
                job.result = fallback()
            except Exception:
                log.exception("a light job failed")
            job.done = True

        if job.fallback and not job.done:
            self._light.append(job)
            self._give_to_thread(partial(run, job.fallback))
        else:
            job.done = True

    def _give_to_thread(self, work: Callable[[], None]) -> None:
        if self._held is None:
            self._last_given = self._thread.submit(work)
        else:
            self._held.append(work)

    def _kill_process(self) -> None:
        if self._running:
            self._fall_back(self._running)
            if self._running in self._idle:
                self._idle.remove(self._running)
        if self._process:
            self._process.kill()
            self._process.join(0.1)
        self._process, self._running, self._is_free = None, None, False
