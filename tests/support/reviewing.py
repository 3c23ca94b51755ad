"""A blunder that is quick to grade, and a worker that needs no process."""

import pickle

from tests.support.strategies import position
from tienlen.engine import parse_cards
from tienlen.play.worker import Job, Worker

# The pair wins and the 3 goes out after it. The 3 first lets a rival out.
TRAP = position("3S AS AH", "2S", "2H 5C 6C", "2D 8C 9C")
BLUNDER, BEST = parse_cards("3S"), parse_cards("AS AH")


class InlineWorker(Worker):
    """Does heavy jobs at once. Their answers are kept for all tests, since the same few are asked for."""

    is_broken = False
    _answers: dict[bytes, object] = {}  # noqa: RUF012

    def __init__(self):
        super().__init__(lambda: self.now)
        self.now, self.jobs = 0.0, 0

    def start(self, at_once=False):
        pass

    def submit(self, work, fallback=None):
        job, sent = Job(0, work, None, 0), pickle.dumps(work)
        if sent not in self._answers:
            self._answers[sent] = work()
        job.result, job.done = None if self.is_broken else self._answers[sent], True
        self.jobs += 1
        return job

    submit_idle = submit
