"""The process that runs the worker's heavy jobs."""

import _thread
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

READY, DONE, CANCELLED, FAILED = "ready", "done", "cancelled", "failed"


class _Cancelled(BaseException):
    pass


class WorkerProcess:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._jobs: SimpleQueue[Any] = SimpleQueue()
        self._running: int | None = None
        self._cancelled = -1

    def serve(self) -> None:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the other cores belong to the window
        if sys.platform != "win32":
            os.nice(5)
        signal.signal(signal.SIGINT, self._raise_if_cancelled)
        threading.Thread(target=self._listen, daemon=True).start()
        # Imported before any job, so that a cancellation cannot leave a module half loaded.
        import tienlen.bots.analysis
        import tienlen.bots.search.hand_value
        import tienlen.bots.search.playouts
        import tienlen.play.findings  # noqa: F401

        answer: tuple[str, Any] = READY, None
        while True:
            try:
                self._pipe.send(answer)
            except OSError:
                return
            answer = self._run(*self._jobs.get())

    def _run(self, ticket: int, work: Callable[[], Any]) -> tuple[str, Any]:
        try:
            try:
                self._running = ticket
                self._raise_if_cancelled()
                return DONE, work()
            finally:
                self._running = None
        except _Cancelled:
            return CANCELLED, None
        except Exception:
            return FAILED, traceback.format_exc()

    def _raise_if_cancelled(self, *_: object) -> None:
        if self._running == self._cancelled:
            self._running = None
            raise _Cancelled

    def _listen(self) -> None:
        try:
            while True:
                message = self._pipe.recv()
                if isinstance(message, int):
                    self._cancelled = message
                    _thread.interrupt_main()
                else:
                    self._jobs.put(message)
        finally:
            os._exit(0)  # the pipe closes whenever the game ends, even if it is killed


def serve(pipe: Connection) -> None:
    WorkerProcess(pipe).serve()
