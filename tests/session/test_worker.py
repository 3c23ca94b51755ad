import subprocess
import sys
import time
import timeit

import psutil

from tests.playing import finish, step, wait_for
from tests.strategies import position
from tienlen.engine import parse_cards
from tienlen.session.deal_session import DealSession, bot_move

ENDLESS = timeit.timeit, "pass", "pass", time.time, 10**15
DEAL = position("3S 4S 9H KD", "5S 6D 6H 2S", "7S 8D JH QC")


def result_of(worker, *job):
    job = worker.submit(*job)
    wait_for(worker, lambda: job.done)
    return job.result


def test_cancelling_frees_the_same_process_at_once(worker):
    assert result_of(worker, abs, -1) == 1
    process, endless = worker.pid, worker.submit(*ENDLESS)
    time.sleep(0.05)
    worker.cancel(endless)
    assert (result_of(worker, abs, -2), endless.result, worker.pid) == (2, None, process)


def test_a_job_that_fails_is_logged_and_the_next_one_runs(worker, caplog):
    assert result_of(worker, int, "x") is None
    assert "ValueError" in caplog.text
    assert result_of(worker, int, "3") == 3


def test_if_the_worker_dies_the_turn_is_played_without_search_and_it_restarts(worker):
    session = DealSession(worker, DEAL, ("master", "master"))
    result_of(worker, abs, 1)
    session.play(parse_cards("3S"))
    dead, unsearched = psutil.Process(worker.pid), bot_move("hard", session.deal.view(1))
    dead.suspend()
    session.think()
    dead.kill()
    step(session)
    assert session.deal.moves[-1] == unsearched
    assert result_of(worker, abs, -4) == 4
    assert worker.pid != dead.pid


def test_an_answer_to_an_undone_position_is_never_played(worker):
    session = DealSession(worker, DEAL, ("master", "master"))
    session.play(parse_cards("3S"))
    wait_for(worker, lambda: session.think() is not None)
    session.undo()
    session.play(parse_cards("KD"))
    expected = bot_move("master", session.deal.view(1))
    assert finish(session).deal.moves[1] == expected


_BUSY_GAME = """
import time, timeit
from tienlen.session.worker import Worker
worker = Worker()
first, endless = worker.submit(abs, 1), worker.submit(timeit.timeit, "pass", "pass", time.time, 10**15)
while not first.done:
    worker.poll()
    time.sleep(0.01)
print("thinking", flush=True)
time.sleep(60)
"""


def test_no_process_outlives_a_killed_game():
    with subprocess.Popen([sys.executable, "-c", _BUSY_GAME], stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "thinking\n"
        children = psutil.Process(game.pid).children(recursive=True)
        game.kill()
    assert children

    def is_gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    deadline = time.monotonic() + 20
    while not all(map(is_gone, children)):
        assert time.monotonic() < deadline
        time.sleep(0.02)
