"""A short run of what `make monkey` does."""

from itertools import cycle

import pytest

from tests.support.short_searches import think_hastily
from tests.support.tour import every_scene
from tests.support.waiting import wait_for_the_process
from tienlen.play.worker import Worker
from tools import ways_in
from tools.monkey import Monkey

EVENTS_IN_EACH = 25


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    think_hastily(monkeypatch)


@pytest.fixture(autouse=True)
def answers_in_step(monkeypatch):
    """The process answers at every third look: input still meets its thinking, and every run is the same."""
    talk, turns = Worker._talk, cycle([False, False, True])

    def talk_in_turn(worker):
        if next(turns):
            wait_for_the_process(worker)
            talk(worker)

    monkeypatch.setattr(Worker, "_talk", talk_in_turn)


@pytest.mark.long
def test_a_monkey_gets_everywhere_and_breaks_nothing(driver, own_folders):
    monkey = Monkey(driver, seed=4)
    monkey.visit_every_scene(EVENTS_IN_EACH)
    assert not monkey.unvisited
    assert min(monkey.visits.values()) >= EVENTS_IN_EACH


@pytest.mark.pixels
def test_a_monkey_wanders_through_the_painted_game_and_breaks_nothing(driver, own_folders):
    monkey = Monkey(driver, seed=4)
    monkey.run(400, proofs=1)
    assert len(monkey.visits) > 5


def test_a_scene_that_the_monkey_does_not_reach_is_a_failure(driver, monkeypatch):
    first = every_scene()[0].__name__
    monkeypatch.setitem(ways_in.WAYS_IN, first, ())
    with pytest.raises(AssertionError, match=f"the way into {first} leads to Home"):
        Monkey(driver, seed=4).visit_every_scene(1)
    monkeypatch.delitem(ways_in.WAYS_IN, first)
    with pytest.raises(AssertionError, match=f"no way into {first}"):
        Monkey(driver, seed=4).visit_every_scene(1)
