"""The game's end of the pipe to the worker's process."""

import pickle
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any


class Channel:
    """Reads and writes the pipe in two threads, because either can block for ever if the process hangs.

    Both threads end, and the pipe is closed, when the process exits or is killed.
    """

    def __init__(self, pipe: Any) -> None:
        self._pipe = pipe
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()  # in both queues, None marks the end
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
        """The next message; check `has_message` first. Raises EOFError if the process has ended."""
        message = self._inbox.get_nowait()
        if message is None:
            raise EOFError
        return pickle.loads(message)

    def _write(self) -> None:
        with suppress(OSError):  # the reading thread reports a broken pipe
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
