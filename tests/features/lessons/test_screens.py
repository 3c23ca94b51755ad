"""The lessons, from their offer on Home to their ends."""

from pathlib import Path

import pytest

from tienlen.features.home.screen import Home
from tienlen.features.lessons.course import LESSONS
from tienlen.storage.document import read_save
from tienlen.ui.table.ending import Ending


def test_lessons_are_offered_once(open_game):
    with open_game() as driver:
        assert "Teach me" in driver.texts
        driver.click("play")
    with open_game() as driver:
        assert isinstance(driver.app.scene, Home)
        assert "Teach me" not in driver.texts


def test_every_lesson_is_completed_and_counts_no_deal(driver):
    driver.click("lessons", "order")
    for lesson in LESSONS:
        for task in lesson.tasks:
            driver.settle()
            driver.frame()
            view = driver.table.session.view
            legal = [play.cards for play in view.legal_plays()] + [()] * view.can_pass
            accepted = lesson.accepted(driver.table.session.deal)
            if wrong := [cards for cards in legal if cards not in accepted]:
                driver.play_cards(wrong[0])
                assert task.correction in driver.texts
                assert driver.table.session.view == view
            driver.play_cards(accepted[-1])
        driver.settle()
        assert isinstance(driver.app.scene, Ending)
        driver.click("next")
    save = driver.app.store.save
    assert (save.lessons_done, save.deals_played) == (tuple(lesson.id for lesson in LESSONS), 0)


@pytest.mark.parametrize("version", ["version-1", "version-2-full"])
def test_a_lesson_finished_in_an_older_release_stays_finished(driver, version):
    old = read_save((Path(__file__).parents[2] / "storage" / f"{version}.json").read_bytes()).save
    driver.app.store.change(lambda _save: old)
    driver.click("lessons")
    assert [each.id for each in driver.app.scene.controls.items if each.state.checked] == ["order"]
    assert "Next: The opening 3♠" in driver.texts
