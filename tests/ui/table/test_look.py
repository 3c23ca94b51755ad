"""What the table shows, and where."""

from itertools import accumulate, combinations, pairwise, product

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.strategies import position
from tests.ui.table.test_playing import ANSWERING, selection, sit
from tests.ui.table.test_slips import held, lights
from tienlen.engine import parse_cards
from tienlen.engine.cards import format_cards
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.features.review.pile import pile_targets
from tienlen.features.review.trick import trick_poses
from tienlen.ui import timing
from tienlen.ui.card_images import INDEX_STRIP
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Role
from tienlen.ui.language import LANGUAGES, _, set_language
from tienlen.ui.table.final_play import final_play
from tienlen.ui.table.guide import Guide, draw_guide
from tienlen.ui.table.layout import Furniture, Layout
from tienlen.ui.table.tracker import still_out

SMALLEST = 1280, 720
SCALES = 1, 1.29, 1.4


def index_corner(pose):
    """The part of a card that names it."""
    return pygame.FRect(pose.rect.topleft, (pose.height * INDEX_STRIP, pose.height * 0.5)).inflate(-1, -1)


def test_the_whole_trick_is_on_the_table(driver):
    moves = ["3S", "4S", "5S", "6S", "7S"]
    table = sit(driver, position("4S 6S KS", "3S 5S 7S 9H", leader=1, moves=moves))
    targets = pile_targets(table.layout, table.director.board)
    assert format_cards([target.card for target in targets]) == " ".join(moves)
    assert [target.highlight for target in targets] == ["dim"] * 4 + ["plain"]


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(
    "sizes", [[17], [1] * 13, [1] * 30, [2] * 13, [3] * 8, [6] * 4, [12] * 2, [1, 6, 4, 8]]
)
def test_every_card_of_a_long_trick_can_be_read(sizes, scale):
    layout = Layout(SMALLEST, scale, 8, True, Furniture())
    poses = [pose for play in trick_poses(layout.trick, layout.pile[0], sizes) for pose in play]
    assert all(layout.trick.inflate(2, 2).contains(pose.rect) for pose in poses)
    assert not any(index_corner(under).colliderect(over.rect) for under, over in combinations(poses, 2))


@pytest.mark.parametrize("furniture", [Furniture(), Furniture(tracker=True)])
def test_seats_trick_tracker_and_a_hand_of_17_keep_apart(furniture):
    for players, scale in product(range(2, 9), SCALES):
        layout = Layout(SMALLEST, scale, players, True, furniture)
        hand = [pose.rect for pose in layout.hand((17,))]
        parts = [
            layout.trick,
            hand[0].unionall(hand),
            layout.plates[0],
            *[layout.tracker] * furniture.tracker,
        ]
        for seat in range(1, players):
            parts.append(layout.plates[seat].unionall([pose.rect for pose in layout.open_hand(seat, 13)]))
        assert all(layout.rect.contains(part) for part in parts), (players, scale)
        assert not [pair for pair in combinations(parts, 2) if pair[0].colliderect(pair[1])], (players, scale)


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


def test_only_the_gold_button_shows_its_key(driver):
    sit(driver, ANSWERING)
    driver.press(pygame.K_h)
    assert set(driver.texts) & {"Enter", "P", "H", "C", "S", "U"} == {"Enter"}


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


@pytest.mark.parametrize("scale", SCALES)
def test_the_result_leaves_the_final_play_in_sight(driver, scale):
    table = sit(driver, position("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", "5D 6D"))
    driver.app.prefs.change(speed="normal")
    driver.play_cards(table.session.view.hand)
    driver.wait_for(lambda: driver.app.scene is not table)
    canvas = driver.app.display.canvas = Canvas(SMALLEST, scale)
    room = table.show_final_play(canvas)
    assert room.size == (976, 696)
    assert len(canvas._placed) > 12
    assert all(x >= room.right and x + picture.width <= 1280 for picture, (x, _y) in canvas._placed)
    driver.app.display.redraw()
    driver.frame()
    assert "The final play" in driver.texts


def test_the_final_play_does_not_lie_loose_under_the_scores(driver):
    table = sit(driver, position("3S", "5D 6D", "7D 8D", "9D 10D", preset="northern"))
    driver.play_deal()
    driver.click("scores")
    (card,) = final_play(table.layout, table.director.board)
    spot = [
        driver.app.display.canvas.px(each) for each in (card.pose.rect.right - 12, card.pose.rect.top + 12)
    ]
    assert max(driver.app.window.get_surface().get_at(spot)[:3]) < 60  # dimmed felt, not a dimmed card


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
    assert "Minh chopped with four 5s · Lan stands to pay 2 pts" in driver.texts
    driver.app.prefs.change(speed="normal")
    Driver(driver.app, lambda: 0.2).take_turn()
    driver.app.frame(timing.SLAM + timing.UNROLLING)
    assert table.director.moment == "chop"
    assert {"Over-chop!", "Minh stands to pay 6 pts"} <= set(driver.texts)


def test_a_frozen_seat_reads_frozen_and_not_a_place(driver):
    table = sit(driver, position("4S", "5S 6S", "7S 8D", "9S JD", preset="southern"))
    driver.app.prefs.change(speed="normal")
    driver.take_turn()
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


def test_every_lessons_words_fit_beside_its_table(driver):
    canvas = Canvas(SMALLEST, 1.4)
    for language, lesson in product(LANGUAGES, LESSONS):
        set_language(language)
        layout = Layout(SMALLEST, 1.4, lesson.start().rules.players, True, Furniture(guide=True))
        assert layout.guide.collidelist([*layout.plates, layout.trick]) < 0
        for text in (lesson.summary, *(task.prompt for task in lesson.tasks)):
            canvas.begin()
            draw_guide(canvas, layout.guide, Guide(_(lesson.title), _(text)))
            assert canvas.labels[-1].rect.bottom + 14 <= layout.guide.bottom, (language, text)
