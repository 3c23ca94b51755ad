"""The opponents' looks and words."""

import random
from itertools import pairwise, product

import pygame
import pytest

from tests.support.scenarios.seating import opponents_at
from tests.support.strategies import position
from tests.ui.table.test_playing import sit
from tienlen.bots import CHARACTERS
from tienlen.bots.opponents import NEIGHBOURS, as_themself
from tienlen.engine import Deal, Rules
from tienlen.engine.cards import PACK
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import LANGUAGES
from tienlen.ui.table.director import Director
from tienlen.ui.table.layout import TOP_BAR, Furniture, Layout
from tienlen.ui.table.reactions import MANNERS, Seen, events
from tienlen.ui.table.speech import draw_speech
from tienlen.ui.table.talk import Talk
from tienlen.ui.words.talk import talk_line, voices

SPOKEN = {event for event, manner in MANNERS.items() if manner.chance}


def latest(*hands, **more):
    return events(Seen.of(position(*hands, **more).view(PLAYER)))


def test_each_public_event_reaches_the_seats_that_it_concerns():
    quad, idle = "5S 5C 5D 5H", "7S 8D 9C"
    assert latest(quad + " 9S KS", "2H 4S 6S", idle, leader=1, moves=["2H", "", quad]) == {
        1: "chopped",
        2: "admire",
    }
    assert latest("2H 4S 6S", quad + " 9S KS", idle, moves=["2H", quad]) == {1: "chops", 2: "sees_chop"}
    assert latest("3S 4S", "5S 6S", moves=["3S"]) == {1: "wary"}
    assert latest("3S 4S", "5S 6S", idle, leader=1, moves=["5S"]) == {1: "last_card", 2: "sees_last_card"}
    assert latest("3S", "5S 6S", idle, moves=["3S"]) == {1: "praise", 2: "praise"}
    assert latest("3S", "5S 6S", idle, preset="southern", moves=["3S"]) == {1: "frozen", 2: "frozen"}
    assert latest("3S", "5S", idle, leader=1, moves=["5S"]) == {1: "wins"}
    assert latest("3S", "5S", idle, moves=["3S", "5S"]) == {1: "goes_out", 2: "comes_last"}
    leads = ["3S", "", "5S", "", "7S", "", "9S", ""]
    passes = [latest("3S 5S 7S 9S JS KS", "4D 6D", moves=leads[:count]) for count in (2, 4, 6, 8)]
    assert passes == [{1: "passes"}, {1: "passes"}, {1: "stuck"}, {1: "passes"}]


def reactions(deal, seed=0):
    """Everything that the seats show, as the table would follow this deal."""
    shown, talk = [], Talk(opponents_at(["normal"] * (deal.rules.players - 1)), {}, seed)

    def on_beat(beat):
        if beat.seen:
            talk.react(beat.seen)
        now = talk.faces(beat.board, "p1"), talk.speech
        if shown[-1:] != [now]:
            shown.append(now)

    now = deal.rewound(0)
    director = Director(now, False, on_beat)
    director.begin(now)
    for cards in deal.moves:
        now = now.play(cards)
        if not now.is_secret_turn or now.turn == PLAYER:  # as the session settles it
            director.follow(now)
            director.skip()
    return shown


def played_publicly(rules, hands, leader, moves):
    """The deal after these public moves, with every secret turn that they leave out passed."""
    deal = Deal.start(rules, hands, leader)
    for seat, cards in [*moves, (None, ())]:
        while deal.is_secret_turn and (deal.turn != seat or not cards):
            deal = deal.play(())
        deal = deal if seat is None else deal.play(cards)
    return deal


def test_the_same_public_history_gives_the_same_reactions_whatever_the_hands():
    rng, secret_turns, lines = random.Random(1), 0, 0
    for seed in range(24):
        rules = Rules.preset(
            ("standard", "southern")[seed % 2], chop_after_pass="any_bomb", instant_wins=set()
        )
        quad = [card for card in PACK if card.rank == PACK[20].rank]
        rest = rng.sample([card for card in PACK if card not in quad], 48)
        hands = [rest[at::4][:6] for at in range(4)]
        holder = seed % 4  # keeps four cards to the end: in one world a bomb, and in the other not
        deal, moves = Deal.start(rules, [*hands[:holder], hands[holder] + quad, *hands[holder + 1 :]], 0), []
        while not deal.is_over:
            plays = [play.cards for play in deal.legal_plays() if not set(play.cards) & set(quad)]
            if not plays and not deal.can_pass:
                break
            cards = rng.choice(plays + [()] * deal.can_pass)
            if cards or not deal.is_secret_turn:
                moves.append((deal.turn, cards))
            deal = deal.play(cards)
        loose = list({card.rank: card for card in rest[24:]}.values())[:4]
        worlds = [
            played_publicly(rules, [*hands[:holder], hands[holder] + four, *hands[holder + 1 :]], 0, moves)
            for four in (quad, loose)
        ]
        with_bomb, without = (reactions(world, seed) for world in worlds)
        assert with_bomb == without
        secret_turns += len(worlds[0].moves) - len(worlds[1].moves)
        lines += len({speech for _faces, speech in with_bomb})
    assert secret_turns >= 5
    assert lines > 48


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_lines_of_their_own_for_every_spoken_event(language):
    book = voices(language)
    assert {id: set(voice) for id, voice in book.items()} == dict.fromkeys((*CHARACTERS, *NEIGHBOURS), SPOKEN)
    assert all(len(lines) >= 2 for voice in book.values() for lines in voice.values())
    every = [line for voice in book.values() for lines in voice.values() for line in lines]
    assert len(every) == len(set(every))


def test_no_line_comes_twice_running_even_at_another_table():
    said, lines = {}, []
    for _ in range(7):
        talk = Talk([as_themself("tu")], said, seed=0)
        talk.react(Seen((13, 13)))
        lines.append(talk_line("vi", *talk.speech[1:]))
    assert all(one != other for one, other in pairwise(lines))
    assert set(lines) == set(voices("vi")["tu"]["hello"])


@pytest.mark.parametrize("scale", [1, 1.4])
def test_every_line_fits_in_a_bubble_of_two_lines(driver, scale):
    canvas = Canvas((896, 504), scale)
    layout = Layout(canvas.rect.size, scale, 4, True, Furniture())
    every = (
        line
        for code in LANGUAGES
        for voice in voices(code).values()
        for lines in voice.values()
        for line in lines
    )
    assert [line for line in every if draw_speech(canvas, layout, 1, line).h > 3 * canvas.line_height()] == []


def test_words_cover_no_card_name_or_control_at_any_table(driver):
    for size, scale, players in product(((896, 504), (1366, 690), (1024, 768)), (1, 1.4), range(2, 9)):
        canvas = Canvas(size, scale)
        layout = Layout(canvas.rect.size, scale, players, True, Furniture(tracker=True))
        backs = [pose.rect.inflate(0, -16) for seat in layout.chairs for pose in layout.backs(seat, 13)]
        kept_clear = [
            pygame.FRect(0, 0, canvas.rect.w, TOP_BAR),
            *backs,
            *layout.plates,
            layout.plays,
            layout.tracker,
        ]
        for seat in layout.chairs:
            bubble = draw_speech(canvas, layout, seat, "I could not have done better.")
            assert canvas.rect.contains(bubble)
            assert bubble.collidelist(kept_clear) < 0, (size, scale, players, seat)


def test_words_go_by_themselves_and_the_table_rests_meanwhile(driver):
    table = sit(driver, position("3S 4S 9D", "5S 6S KD"))
    words = table.audience.words
    assert words in voices("en")[table.session.opponents[0].id]["hello"]
    assert words in driver.texts
    assert table.commands.is_ready and not driver.app.is_busy
    driver.app.frame(timing.SPEECH)
    assert words not in driver.texts
    assert table.audience.talk.looks == {}


def test_with_the_talk_off_the_looks_remain(driver):
    driver.app.prefs.change(table_talk=False)
    table = sit(driver, position("3S 4S 9D", "5S 6S KD"))
    assert talk_line("en", *table.audience.talk.speech[1:]) not in driver.texts
    assert table.audience.talk.looks == {1: "pleased"}
