import multiprocessing
import subprocess
import sys
import threading
import time
import timeit
from functools import partial

import psutil
import pytest

from tests.support.playing import finish, step, wait_for
from tests.support.scenarios.seating import opponents_at
from tests.support.strategies import position
from tests.support.waiting import eventually
from tienlen.engine import parse_cards
from tienlen.play import worker as limits
from tienlen.play.computer import STAND_IN, bot_move
from tienlen.play.deal_session import DealSession
from tienlen.play.worker import Worker

ENDLESS = partial(timeit.timeit, "pass", "pass", time.perf_counter, 10**15)
MASTERS = opponents_at(["master"] * 2)
DEAL = position("3S 4S 9H KD", "5S 6D 6H 2S", "7S 8D JH QC")


def result_of(worker, *job):
    job = worker.submit(partial(*job))
    wait_for(worker, lambda: job.done)
    return job.result


@pytest.fixture(scope="module")
def shared():
    """One worker for the tests that leave its process running, since a start takes longer than they do."""
    worker = Worker()
    result_of(worker, abs, 1)
    yield worker
    worker.close()


def test_cancelling_frees_the_same_process_at_once(shared, tmp_path):
    begun = tmp_path / "begun"
    code = f"open({str(begun)!r}, 'w').close()\nwhile True: pass"
    process, endless = shared.pid, shared.submit(partial(exec, code, {}))
    wait_for(shared, begun.exists)
    shared.cancel(endless)
    assert (result_of(shared, abs, -2), endless.result, shared.pid) == (2, None, process)


def test_a_held_light_job_begins_only_when_it_is_let_go(worker):
    with worker.holding_light_jobs():
        job = worker.submit_light(lambda: "drawn")
        worker.wait_for_light_jobs()
        assert (job.done, worker.is_busy) == (False, True)
    worker.wait_for_light_jobs()
    assert job.result == "drawn"


def test_a_cancelled_light_job_does_not_run(worker):
    gate, ran = threading.Event(), []
    worker.submit_light(gate.wait)
    cancelled, _kept = [worker.submit_light(partial(ran.append, name)) for name in ("cancelled", "kept")]
    worker.cancel(cancelled)
    gate.set()
    worker.wait_for_light_jobs()
    assert ran == ["kept"]


def test_an_idle_job_gives_way_to_any_other_and_then_starts_again(shared):
    process, endless = shared.pid, shared.submit_idle(ENDLESS)
    assert not shared.is_busy
    for number in range(1, 20):
        assert result_of(shared, abs, -number) == number
    assert (endless.done, shared.pid) == (False, process)
    shared.cancel(endless)
    nap = shared.submit_idle(partial(timeit.timeit, "pass", "pass", time.perf_counter, 10**6))
    result_of(shared, abs, 1)
    wait_for(shared, lambda: nap.done)
    assert (nap.result > 0, shared.has_idle_jobs) == (True, False)


def test_a_job_that_fails_is_logged_and_the_next_one_runs(shared, caplog):
    assert result_of(shared, int, "x") is None
    assert "ValueError" in caplog.text
    assert result_of(shared, int, "3") == 3


@pytest.mark.spawning
def test_if_the_worker_dies_the_turn_is_played_by_a_stand_in_and_it_restarts(open_store, worker):
    session = DealSession(open_store(), worker, DEAL, MASTERS)
    result_of(worker, abs, 1)
    session.play(parse_cards("3S"))
    dead, unsearched = psutil.Process(worker.pid), bot_move(STAND_IN, session.deal.view(1))
    dead.suspend()
    session.think()
    dead.kill()
    step(session)
    assert session.deal.moves[-1] == unsearched
    assert result_of(worker, abs, -4) == 4
    assert worker.pid != dead.pid


def test_an_answer_to_an_undone_position_is_never_played(open_store, shared):
    session = DealSession(open_store(), shared, DEAL, MASTERS)
    session.play(parse_cards("3S"))
    wait_for(shared, lambda: session.think() is not None)
    session.undo()
    session.play(parse_cards("KD"))
    expected = bot_move("master", session.deal.view(1))
    assert finish(session).deal.moves[1] == expected


def let_pass(worker, seconds):
    before = worker.clock
    worker.clock = lambda: before() + seconds + 0.1
    worker.poll()


def test_a_process_that_hangs_gives_way_to_a_stand_in_and_is_replaced(open_store, worker):
    session = DealSession(open_store(), worker, DEAL, MASTERS)
    result_of(worker, abs, 1)
    session.play(parse_cards("3S"))
    hung, expected = psutil.Process(worker.pid), bot_move(STAND_IN, session.deal.view(1))
    hung.suspend()
    assert not session.play_computer()
    let_pass(worker, limits.MOVE_DEADLINE)
    step(session)
    assert session.deal.moves[-1] == expected
    assert (result_of(worker, abs, -4), worker.pid != hung.pid) == (4, True)


def test_a_suspended_process_cannot_block_the_caller_however_large_the_job(worker):
    large, threads = bytes(5_000_000), set(threading.enumerate())
    assert result_of(worker, bytes, large) == large
    suspended, threads = psutil.Process(worker.pid), set(threading.enumerate()) - threads
    suspended.suspend()
    rescue = threading.Timer(20, suspended.kill)  # so that a fault fails the test, and does not hang it
    rescue.start()
    worker.submit_idle(partial(len, large))
    move = worker.submit(partial(abs, -1), partial(abs, -2))
    rescue.cancel()
    assert (worker.pid, move.done) == (suspended.pid, False)
    let_pass(worker, limits.MOVE_DEADLINE)
    wait_for(worker, lambda: move.done and not any(thread.is_alive() for thread in threads))
    assert move.result == 2


def test_a_move_does_not_wait_behind_an_analysis_that_hangs(worker):
    result_of(worker, abs, 1)
    analysis, move = worker.submit(ENDLESS), worker.submit(partial(abs, -1), partial(abs, -2))
    let_pass(worker, limits.MOVE_DEADLINE)
    wait_for(worker, lambda: move.done)
    assert (move.result, analysis.done) == (2, False)
    let_pass(worker, limits.ANALYSIS_DEADLINE)
    assert analysis.has_failed


@pytest.fixture
def no_process(monkeypatch):
    def refuse(_process):
        raise OSError("too many processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    return monkeypatch


@pytest.mark.spawning
def test_after_many_failed_starts_it_is_tried_again(worker, no_process):
    for _ in range(20):
        let_pass(worker, limits.LONGEST_REST)
        assert result_of(worker, abs, -1) is None
    no_process.undo()
    let_pass(worker, limits.LONGEST_REST)
    assert result_of(worker, abs, -1) == 1


_BUSY_GAME = """
import time, timeit
from functools import partial
from tienlen.play.worker import Worker
worker = Worker()
first = worker.submit(partial(abs, 1))
worker.submit(partial(timeit.timeit, "pass", "pass", time.perf_counter, 10**15))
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
    assert len(children) == 1 or sys.platform == "win32"  # where a venv's Python starts the real one

    def is_gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(is_gone, children)))
