"""What the table shows, and where."""

from itertools import accumulate, combinations, pairwise, product

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.strategies import position
from tests.ui.table.test_playing import ANSWERING, selection, sit
from tests.ui.table.test_slips import held, lights
from tienlen.engine import parse_cards
from tienlen.engine.cards import PACK, format_cards
from tienlen.engine.play import Step
from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.ui import timing
from tienlen.ui.card_images import INDEX_STRIP
from tienlen.ui.kit.controls import Role
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import Furniture, Layout
from tienlen.ui.table.plays import play_targets, to_beat_rect
from tienlen.ui.table.speech import speech_spot
from tienlen.ui.table.tracker import still_out

SMALLEST = 1280, 720
SCALES = 1, 1.29, 1.4


def index_corner(pose):
    """The part of a card that names it."""
    return pygame.FRect(pose.rect.topleft, (pose.height * INDEX_STRIP, pose.height * 0.5)).inflate(-1, -1)


def test_each_seats_latest_play_lies_in_front_of_it_and_the_one_to_beat_stands_out(driver):
    hands = "4S KS AS", "3S 7S 9H", "5S 8S 9D", "6S 10S JD"
    table = sit(driver, position(*hands, moves=["4S", "", "5S", "6S"]))
    targets = play_targets(table.layout, table.director.board)
    assert [(str(each.card), each.highlight) for each in targets] == [
        ("4S", "dim"),
        ("5S", "dim"),
        ("6S", "plain"),
    ]
    own, opposite, at_right = (each.pose for each in targets)
    assert opposite.y < own.y and max(own.x, opposite.x) < at_right.x - 100
    assert at_right.height > 1.5 * own.height


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("players", range(2, 9))
def test_plays_lie_on_the_felt_clear_of_the_plates_the_line_and_each_other(players, scale):
    furnitures = [Furniture(), Furniture(teacher=True)]
    layouts = {each: Layout(SMALLEST, scale, players, True, each) for each in furnitures}
    hands = PACK[:1], PACK[:2], PACK[:20:4], PACK[:48:4]
    plays = [position(format_cards(hand), "2H").view(0).check(hand) for hand in hands]
    for (furniture, layout), last, play in product(layouts.items(), range(players), plays):
        pile = tuple(Step((last + 1 + at) % players, play) for at in range(players))
        targets = play_targets(layout, Board((), (5,) * players, pile))
        poses, where = [each.pose for each in targets], (furniture, last, play)
        assert (targets[-1].seat, poses[-1].height >= (64 if furniture.teacher and players > 4 else 80)) == (
            last,
            True,
        ), where
        for pose in poses:
            assert pose.rect.collidelist([*layout.plates, layout.line]) < 0, where
            assert pose.rect.top > max(map(layout.oval.y_at, (pose.rect.left, pose.rect.right))), where
        assert not any(index_corner(under).colliderect(over.rect) for under, over in combinations(poses, 2))


@pytest.mark.parametrize("furniture", [Furniture(), Furniture(tracker=True)])
def test_seats_line_tracker_and_a_hand_of_17_keep_apart(furniture):
    for players, scale in product(range(2, 9), SCALES):
        layout = Layout(SMALLEST, scale, players, True, furniture)
        hand = [pose.rect for pose in layout.hand((17,))]
        parts = [
            layout.line,
            hand[0].unionall(hand),
            layout.plates[0],
            *[layout.tracker] * furniture.tracker,
        ]
        for seat in range(1, players):
            parts.append(layout.plates[seat].unionall([pose.rect for pose in layout.open_hand(seat, 13)]))
        assert all(layout.rect.contains(part) for part in parts), (players, scale, parts)
        clashes = [pair for pair in combinations(parts, 2) if pair[0].colliderect(pair[1])]
        assert (players, scale, clashes) == (players, scale, [])


@pytest.mark.parametrize("groups", [(3, 2, 2, 6), (3, 2, 2, 5, 5), (1, *[2] * 8)])
def test_groups_stand_clear_of_each_other(groups):
    layout = Layout(SMALLEST, 1.4, 3, True, Furniture(tracker=True))
    rects, starts = [pose.rect for pose in layout.hand(groups)], set(accumulate(groups))
    assert [after.left > before.right for before, after in pairwise(rects)] == [
        at in starts for at in range(1, len(rects))
    ]
    assert 0 < rects[0].left < rects[-1].right < layout.tracker.left


def test_what_is_left_of_a_broken_run_is_not_shown_as_a_group(driver):
    driver.app.prefs.change(sort="combinations")
    table = sit(driver, position("3S 4C 5D 9D 9H KS", "6S 7H 10S JH"))
    assert (held(table), table.hand.group_sizes) == ("KS 3S 4C 5D 9D 9H", (1, 3, 2))
    driver.play_cards(parse_cards("3S"))
    assert (held(table), table.hand.group_sizes) == ("4C 5D KS 9D 9H", (3, 2))
    driver.settle()
    driver.click("undo")
    assert (held(table), table.hand.group_sizes) == ("KS 3S 4C 5D 9D 9H", (1, 3, 2))


def test_the_name_of_a_sort_gives_way_to_the_prompt_again(driver):
    sit(driver, ANSWERING)
    driver.click("sort")
    assert "Sorted: by suit" in driver.texts
    driver.app.frame(2)
    assert "Your turn · Beat a pair of 9s, or pass" in driver.texts


def test_the_tracker_shows_what_is_neither_played_nor_held(driver):
    driver.app.prefs.change(tracker=True)
    table = sit(driver, ANSWERING)
    gone = [card for card, copies in still_out(ANSWERING.rules, table.director.board).items() if not copies]
    assert format_cards(gone) == "4S 9S 9D 9H 10S 10H QD QH"
    assert "Still out" in driver.texts
    open_puzzle(driver.app.services, load_puzzles()[0])
    driver.settle()
    assert "Still out" not in driver.texts


def test_no_button_shows_its_key_until_it_is_pointed_at(driver):
    sit(driver, ANSWERING)
    driver.press(pygame.K_h)
    assert not set(driver.texts) & {"Enter", "P", "H", "C", "S", "U"}


def test_each_card_is_a_control_with_a_name_and_a_state(driver):
    table = sit(driver, ANSWERING)
    driver.click_at(driver.card_spot(4))
    cards = [item for item in table.controls.items if item.role is Role.LIST_ITEM]
    assert [(card.name, card.state.enabled, card.state.checked) for card in cards[3:]] == [
        ("10 of hearts, does not fit", False, False),
        ("queen of diamonds, raised, playable", True, True),
        ("queen of hearts, playable", True, False),
    ]
    cards[5].action()
    assert selection(table) == "QD QH"


@pytest.mark.pixels
def test_the_whole_hand_changes_its_light_in_one_frame_however_slow_the_machine(driver, monkeypatch):
    table = sit(driver, position("3C 9S 9C 9D 9H 10D JD QD", "8H 4S", leader=1, moves=["8H"]))
    monkeypatch.setattr("tienlen.ui.card_images._FRAME_ALLOWANCE", -1)
    driver.click_at(driver.card_spot(5))
    screen, px = driver.app.window.get_surface(), driver.app.display.canvas.px
    papers = [(px(pose.x - 51), px(pose.y + 30)) for pose in table.gestures.poses(table.layout)]
    assert [screen.get_at(spot).b > 200 for spot in papers] == lights(driver) == [at == 5 for at in range(8)]


def test_a_chop_shows_its_stake_and_an_over_chop_raises_it(driver):
    hands = "3S 9S 9C 9D 9H", "2H 7S 8S", "5S 5C 5D 5H KS"
    table = sit(driver, position(*hands, preset="southern", leader=1, moves=["2H", "5S 5C 5D 5H"]))
    assert "Your turn · Beat four 5s, or pass · Lan stands to pay 2 points" in driver.texts
    driver.app.prefs.change(speed="normal")
    Driver(driver.app, lambda: 0.2).take_turn()
    driver.app.frame(timing.SLAM + timing.UNROLLING)
    assert table.director.moment == "chop"
    assert {"Over-chop!", "Minh stands to pay 6 points"} <= set(driver.texts)


def test_a_frozen_seat_reads_frozen_and_not_a_place(driver):
    table = sit(driver, position("4S", "5S 6S", "7S 8D", "9S JD", preset="southern"))
    driver.app.prefs.change(speed="normal")
    driver.take_turn()
    driver.wait_for(lambda: table.director.moment == "frozen")
    assert table.director.board.frozen == (1, 2, 3)
    assert driver.texts.count("Frozen") == 3
    assert not {"2nd", "3rd", "Last"} & set(driver.texts)


def test_under_northern_rules_only_cards_that_follow_suit_glow_and_complete(driver):
    driver.app.prefs.change(complete_selection=True)
    table = sit(driver, position("4S 9S 9H KD 2C", "5S 6H 7H", preset="northern", leader=1, moves=["5S"]))
    assert lights(driver) == [False, True, False, False, True]
    hands = "9S 9C 9D 9H KS KD", "5S 5C 7H"
    table = sit(driver, position(*hands, preset="northern", leader=1, moves=["5S 5C"]))
    assert lights(driver) == [True, True, False, False, False, False]
    driver.click_at(driver.card_spot(0))
    assert selection(table) == "9S 9C"


def test_under_northern_rules_groups_are_of_one_suit_or_colour(driver):
    driver.app.prefs.change(sort="combinations")
    table = sit(driver, position("3S 4S 5S 6D 9S 9H KD KH", "5C 6H", preset="northern"))
    assert (held(table), table.hand.group_sizes) == ("6D 9S 9H 3S 4S 5S KD KH", (3, 3, 2))


@pytest.mark.parametrize("players", range(3, 9))
def test_anticlockwise_the_next_seat_is_at_the_right(players):
    one_way, other = (Layout(SMALLEST, 1, players, way, Furniture()).plates[1:] for way in (True, False))
    assert one_way[0].right < 640 < other[0].left
    assert other == one_way[::-1]


@pytest.mark.parametrize("players", range(2, 9))
def test_a_play_lands_beside_its_seat_and_a_bubble_hides_no_face(players):
    layout = Layout(SMALLEST, 1, players, True, Furniture())
    for seat, chair in layout.chairs.items():
        assert abs(to_beat_rect(layout, seat, 1).centerx - chair.plate.centerx) < SMALLEST[0] / 6
        bubble = speech_spot(layout, seat, (170, 36))[0]
        assert bubble.collidelist([each.face for each in layout.chairs.values()]) < 0, seat
