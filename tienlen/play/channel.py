"""The game's end of the pipe to the worker's process."""

import pickle
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any


class Channel:
    """Threads do the reading and writing, because either can wait for good on a process that has stopped.

    The pipe is closed once the far end is gone, which is what frees them.
    """

    def __init__(self, pipe: Any) -> None:
        self._pipe = pipe
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()  # None ends each
        self._inbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="to the worker", daemon=True)
        self._writer.start()
        threading.Thread(target=self._read, name="from the worker", daemon=True).start()

    def send(self, message: object) -> None:
        self._outbox.put(pickle.dumps(message))

    @property
    def has_message(self) -> bool:
        return not self._inbox.empty()

    def receive(self) -> Any:
        """Call it when `has_message`. Raises EOFError if the process has gone."""
        message = self._inbox.get_nowait()
        if message is None:
            raise EOFError
        return pickle.loads(message)

    def _write(self) -> None:
        with suppress(OSError):  # the reader reports it
            for message in iter(self._outbox.get, None):
                self._pipe.send_bytes(message)

    def _read(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._inbox.put(self._pipe.recv_bytes())
        self._inbox.put(None)
        self._outbox.put(None)
        self._writer.join()
        self._pipe.close()
