"""Portraits, and choosing opponents in New match."""

import pygame
import pytest

from tests.support.playing import step
from tests.support.scenarios.set_up import give_rating
from tests.support.strategies import position
from tienlen.bots import CHARACTERS, make_bot
from tienlen.bots.characters import CAST
from tienlen.bots.opponents import as_themself
from tienlen.engine import parse_cards
from tienlen.play.deal_session import DealSession
from tienlen.ui.portraits import EXPRESSIONS, portrait
from tienlen.ui.words.characters import style_line, style_tip


def seated(driver):
    setup = driver.app.scene.setup
    assert all(each.bot == each.id for each in setup.opponents)
    return [each.id for each in setup.opponents[: setup.rules.players - 1]]


def test_every_face_is_round_and_differs_from_every_other():
    faces = [portrait(id, expression, 40) for id in CHARACTERS for expression in EXPRESSIONS]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(faces)
    assert {(face.get_at((1, 1)).a, face.get_at((20, 20)).a) for face in faces} == {(0, 255)}


def test_the_whole_cast_is_open_from_the_start_and_play_keeps_the_choice(open_game):
    with open_game() as driver:
        driver.click("new", "seat2")
        for id in CHARACTERS:
            assert {CAST[id].name, style_line(id)} <= set(driver.texts)
        assert not any(letter.isdigit() for text in driver.texts for letter in text.replace("2s", ""))
        driver.click("tu", "start")
    with open_game() as driver:
        driver.click("new")
        assert seated(driver) == ["na", "tu", "minh"]


def test_choosing_someone_who_is_seated_swaps_the_two(driver):
    driver.click("new", "seat1", "minh")
    assert seated(driver) == ["minh", "bay", "na"]


def test_a_company_sets_every_seat_even_those_added_later(driver):
    driver.click("new", "company.fierce", *["players.+1"] * 4)
    assert sorted(seated(driver), key=CHARACTERS.index) == list(CHARACTERS[5:])
    driver.click("company.gentle")
    assert seated(driver) == list(CHARACTERS[:7])


def test_the_suggestion_follows_the_rating_but_changes_nothing_unasked(driver):
    give_rating(driver, CAST["lan"].rating)
    driver.click("new")
    assert seated(driver) == ["na", "bay", "minh"]
    assert [text for text in driver.texts if "for you" in text] == ["Sharp · for you"]


def test_the_cast_works_by_keyboard_and_gives_a_tip_for_whoever_has_the_focus(driver):
    driver.click("new")
    driver.app.scene.controls.focus = "seat1"
    driver.press(pygame.K_RETURN, pygame.K_DOWN)
    assert style_tip("bay") in driver.texts
    driver.press(pygame.K_RETURN)
    assert seated(driver)[0] == "bay"


@pytest.mark.parametrize("id", ["na", "minh"])
def test_a_character_at_the_table_plays_as_themself(open_store, worker, id):
    deal = position("10S 4D 6H 8D 9D JD QD KD", "3C 5S 7C JS JH KC 2S", leader=0)
    session = DealSession(open_store(), worker, deal, (as_themself(id),))
    session.play(parse_cards("10S"))
    view = session.deal.view(1)
    step(session)
    assert session.deal.moves[-1] == make_bot(id, 1).choose(view) != make_bot("normal").choose(view)
