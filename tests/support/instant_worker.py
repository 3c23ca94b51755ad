"""Jobs done on the spot, for tests that are about what becomes of the answers."""

import pickle
from contextlib import suppress
from functools import cache

from tienlen.play.worker import Job


@cache
def _answer(work):
    """Many tests ask the same."""
    return pickle.loads(work)()


def answer_at_once(worker, monkeypatch):
    """Returns the list of work that the worker will have been given."""
    given = []

    def submit(work, fallback=None):
        given.append(work)
        job = Job(-1, work, fallback, 0)
        with suppress(RuntimeError):
            job.result = _answer(pickle.dumps(work))
        job.done = True
        return job

    monkeypatch.setattr(worker, "submit", submit)
    monkeypatch.setattr(worker, "submit_idle", submit)
    monkeypatch.setattr(worker, "start", lambda at_once=False: None)
    return given
