"""The coach's plan in the player's hand, and the advice over it."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from tests.support.scenarios.tables import wordy_advice
from tests.support.strategies import position
from tests.ui.table.test_playing import drag, selection, sit
from tests.ui.table.test_slips import held
from tienlen.coach.plan import Plan, PlannedPlay
from tienlen.coach.reasons import ReasonKind
from tienlen.engine import parse_cards
from tienlen.play.worker import Job
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.table.advice_card import advice_lines, card_height, draw_advice
from tienlen.ui.table.hand import Hand
from tienlen.ui.table.layout import RAISE, Furniture, Layout
from tienlen.ui.table.plan import draw_plan_labels
from tienlen.ui.table.plays import to_beat_rect
from tienlen.ui.words.coach import plan_text, reason_text

DEAL = position("3S 4C 5D 4H 9D 9H 2S", "6S 7S 8S JH QD")
PLANNED = "4C 3S 4H 5D 9D 9H 2S"


def plan_of(view, *plays, winners=1):
    groups = [
        PlannedPlay(view.check(parse_cards(play)), at >= len(plays) - winners, 0.5)
        for at, play in enumerate(plays)
    ]
    return Plan(tuple(groups))


@pytest.fixture
def answer(driver, monkeypatch):
    """The coach's job at a table where the player has moved the 2 to the left. Set it `done` to answer."""
    table = sit(driver, DEAL)
    table.hand.move(table.hand.held[-1], 0)
    view, job = table.session.view, Job(0, int, None, 0)
    plan = plan_of(view, "4C", "3S 4H 5D", "9D 9H", "2S")
    job.result, job.done = replace(wordy_advice(view), play=plan.groups[0].play, plan=plan), True
    monkeypatch.setattr(table.session, "ask_coach", lambda: job)
    return job


def ask(driver):
    """For the advice, and then for more."""
    driver.click("coach", "coach")
    driver.settle()
    return driver.table


def test_the_coach_raises_its_cards_with_one_reason_and_the_rest_is_one_click_away(driver, answer):
    table, (first, second) = (
        driver.table,
        (reason_text(each, driver.table.names) for each in answer.result.reasons),
    )
    own_order, more = held(table), (second, plan_text(answer.result.plan), "To shed", "Hard to beat")
    for order, told, untold in ((own_order, ("Play the 4♣", first), more), (PLANNED, more, (first,))) * 2:
        driver.press(pygame.K_c)
        driver.settle()
        said = " ".join(driver.texts)
        assert (held(table), selection(table)) == (order, "4C")
        assert [text in said for text in (*told, *untold)] == [True] * len(told) + [False] * len(untold)


@pytest.mark.parametrize(
    ("key", "left"), [(pygame.K_s, "2S 3S 4C 4H 5D 9D 9H"), (pygame.K_RETURN, "2S 3S 4H 5D 9D 9H")]
)
def test_the_players_own_order_comes_back_with_sort_or_a_move(driver, answer, key, left):
    table = ask(driver)
    driver.press(key)
    assert (held(table), table.hand.plan, driver.app.settings.sort) == (left, None, "rank")
    assert table.hand.is_arranged_by_hand


def test_no_card_moves_under_a_pressed_pointer(driver, answer):
    table, answer.done = driver.table, False
    driver.click("coach")
    before = table.gestures.poses(table.layout)
    driver.mouse(pygame.MOUSEBUTTONDOWN, (20, 400))
    driver.frame()
    answer.done = True
    driver.frame()
    assert table.gestures.poses(table.layout) == before
    driver.mouse(pygame.MOUSEBUTTONUP, (20, 400))
    driver.frame()
    driver.settle()
    assert selection(table) == "4C"


def test_the_plan_keeps_still_while_other_cards_are_tried(driver, answer):
    table = ask(driver)
    before = [pose.x for pose in table.gestures.poses(table.layout)], table.layout.plays
    driver.click_at(driver.card_spot(0))
    drag(driver, driver.card_spot(1), driver.card_spot(3))
    assert (selection(table), "To shed" in driver.texts) == ("3S 4H 5D", True)
    drag(driver, driver.card_spot(0), driver.card_spot(5), button=pygame.BUTTON_RIGHT)
    assert "Press Sort to get your own order back" in driver.texts
    driver.press(pygame.K_RIGHT, pygame.K_RIGHT, mod=pygame.KMOD_SHIFT)
    assert held(table) == PLANNED
    assert ([pose.x for pose in table.gestures.poses(table.layout)], table.layout.plays) == before


def test_of_twins_the_one_in_the_advised_play_is_raised():
    view = position("9S 9S 9H", "3S", "4S", "5S", "6S").view(0)
    hand, (pair, single) = Hand(view.kernel, "rank"), plan_of(view, "9S 9H", "9S").groups
    hand.hold(view.hand)
    hand.show_plan(Plan((single, pair)), plays_first_group=True)
    assert [each in hand.raised for each in hand.held] == [False, False, True]


@pytest.mark.parametrize("scale", [1, 1.4])
def test_every_reason_is_read_in_full_and_hides_no_card_or_seat(driver, scale):
    canvas, view = Canvas((896, 504), scale), position("3S 3C 4S 4C 5S 5C 6S 6C JS", "7S").view(0)
    advice, names = wordy_advice(view), ("You", "Ông Tâm")
    for language, kind in product(LANGUAGES, ReasonKind):
        set_language(language)
        wordy = replace(advice, reasons=(replace(advice.reason, kind=kind), advice.reason))
        room = Layout(canvas.rect.size, scale, 8, True, Furniture(True)).advice
        lines = advice_lines(canvas, room, wordy, names, shows_more=False)
        assert reason_text(wordy.reason, names) in " ".join(line.text for line in lines)
        assert card_height(canvas, lines) <= room.h, (language, kind)
    for players in range(2, 9):
        layout = Layout(
            canvas.rect.size, scale, players, True, Furniture(True, advice=card_height(canvas, lines))
        )
        hand = [pose.moved(0, -RAISE).rect for pose in layout.hand((13,))]
        card = draw_advice(canvas, layout.advice, lines, "tu")
        assert card.collidelist([*hand, *layout.plates, layout.tracker]) < 0, players
        for seat in range(players):
            play = to_beat_rect(layout, seat, 3)
            assert play.h >= 64 and play.centery < card.top and play.collidelist(layout.plates) < 0, players


@pytest.mark.parametrize("winners", [0, 1, 12, 13])
def test_a_plan_of_thirteen_singles_fits_with_its_labels_apart(driver, winners):
    cards = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"
    plan = plan_of(position(cards, "3C").view(0), *cards.split(), winners=winners)
    set_language("vi")
    canvas = Canvas((896, 504), 1.4)
    layout = Layout(canvas.rect.size, 1.4, 4, True, Furniture(tracker=True))
    poses = layout.planned_hand(plan)
    draw_plan_labels(canvas, plan, poses, layout.plan)
    assert all(layout.plan.inflate(1, 1).contains(pose.rect) and pose.height >= 88 for pose in poses)
    labels = [label.rect for label in canvas.labels]
    assert all(canvas.rect.contains(rect) and rect.bottom <= layout.foot.top for rect in labels)
    assert all(rect.collidelist([*labels[at + 1 :], layout.tracker]) < 0 for at, rect in enumerate(labels))
