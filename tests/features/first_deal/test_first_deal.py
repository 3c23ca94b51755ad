"""The guided deal: following Bà Tư wins, and she copes with any other legal move."""

from collections import Counter
from random import Random

import pygame
import pytest

from tests.support.listener import Listener
from tests.support.reviewing import InlineWorker
from tests.support.scenarios.practice import follow_tips
from tests.support.strategies import position
from tienlen.engine import Rules, parse_cards
from tienlen.features.first_deal.family import familys_move
from tienlen.features.first_deal.script import first_deal_under, model
from tienlen.features.first_deal.tips import Tip, Topic, tip_for
from tienlen.features.first_deal.words import aside_text, tip_note, tip_text, why_text
from tienlen.features.home.screen import Home
from tienlen.features.journey.screen import Journey
from tienlen.features.lessons.course import LESSONS
from tienlen.player import PLAYER
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import LANGUAGES, _, set_language
from tienlen.ui.table.layout import Furniture, Layout
from tienlen.ui.table.messages import Message
from tienlen.ui.table.teacher import teachers_rows

START = model().rewound(0)


def legal_moves(deal):
    return [play.cards for play in deal.legal_plays()] + [()] * deal.can_pass


def played(deal, choose=lambda deal, tip: tip.cards, taught=()):
    """The deal once someone is out, and each of the player's turns with its tip. An illegal move raises."""
    turns = []
    while not deal.places:
        if deal.turn == PLAYER:
            tip = tip_for(deal.view(PLAYER), {*taught, *(tip.topic for _deal, tip in turns)})
            assert tip.cards in legal_moves(deal)
            turns.append((deal, tip))
            deal = deal.play(choose(deal, tip))
        else:
            deal = deal.play(familys_move(deal))
    return deal, turns


@pytest.mark.parametrize(
    ("own", "is_used"),
    [
        (Rules(), True),
        (Rules.preset("southern"), True),
        (Rules.preset("southern", scoring="count_cards"), True),
        (Rules.preset("northern"), False),
        (Rules.preset("classic"), False),
        (Rules(chops="none"), False),
        (Rules(quad_beats="any_single_or_pair"), False),
    ],
)
def test_following_her_teaches_everything_and_wins_under_the_players_rules_where_they_fit(own, is_used):
    end, turns = played(first_deal_under(own))
    assert (end.moves, end.places[0], end.rules) == (model().moves, PLAYER, own if is_used else Rules())
    names = "OPENING BEATING SUITS SAVING_A_TWO PAIRS LEADING_A_RUN NO_ANSWER TWOS CHOP"
    assert [tip.topic.name for _deal, tip in turns] == names.split()


def test_after_any_other_legal_move_at_any_turn_following_her_still_wins():
    kinds, taught = Counter(), []
    for deal, tip in played(START)[1]:
        taught.append(tip.topic)
        for cards in set(legal_moves(deal)) - {tip.cards}:
            after = deal.play(cards)
            assert aside_text(deal, after)
            assert played(after, taught=taught)[0].places[0] == PLAYER, (tip.topic, cards)
            kinds[step.play.kind if (step := after.view(PLAYER).history[-1]).play else "pass"] += 1
    assert set(kinds) == {"single", "pair", "triple", "quad", "pass"}


def test_she_has_a_legal_tip_and_words_for_it_however_the_player_wanders():
    topics = set()
    for seed in range(40):
        rng = Random(seed)
        _end, turns = played(
            START, lambda deal, tip, rng=rng: rng.choice([tip.cards, rng.choice(legal_moves(deal))])
        )
        assert all("{" not in tip_text(tip) for _deal, tip in turns)
        topics |= {tip.topic for _deal, tip in turns}
    assert topics >= set(Topic) - {Topic.KEEPING_WHOLE}


def test_she_passes_rather_than_split_a_combination():
    view = position("9C 10D JS", "8C 3D", leader=1).play(parse_cards("8C")).view(PLAYER)
    assert tip_for(view, set()) == Tip(Topic.KEEPING_WHOLE, None, view.table)


def test_every_line_of_hers_and_of_the_lessons_is_one_line_even_in_large_text(driver):
    canvas, layout = Canvas((1280, 720), 1.4), Layout((1280, 720), 1.4, 4, True, Furniture(teacher=True))
    tips = [tip for _deal, tip in played(START)[1]]
    run = next(tip for tip in tips if tip.topic is Topic.LEADING_A_RUN).play
    tips += [Tip(topic, run, run) for topic in set(Topic) - {tip.topic for tip in tips}]
    for language in LANGUAGES:
        set_language(language)
        lines = [(tip_text(tip), note(tip)) for tip in tips for note in (tip_note, why_text)]
        lines += [(tip_text(tip), tip_note(tip._replace(play=None))) for tip in tips]
        lines += [(_(task.prompt), _(task.note)) for lesson in LESSONS for task in lesson.tasks]
        for text, note in lines:
            assert len(teachers_rows(canvas, layout, Message(text, note=note))) == 1 + bool(note), text


@pytest.fixture
def table(driver):
    driver.use_worker(InlineWorker())
    driver.click("offer")
    driver.settle()
    return driver.table


def test_by_keys_alone_it_introduces_hint_and_coach_and_leads_to_the_journey(driver, table, monkeypatch):
    monkeypatch.setattr(driver.app.reader, "bridge", listener := Listener())
    pressed = []
    while driver.settle() or driver.app.scene is table:
        tip = table.session.tip
        if tip.topic in (Topic.PAIRS, Topic.TWOS):
            driver.frame()
            pressed += [each.id for each in table.controls.items if pygame.K_RETURN in each.keys]
            driver.press(pygame.K_RETURN)
            driver.settle()
            assert table.hand.selection == tip.cards
        elif tip.cards:
            driver.press(pygame.K_h)
        driver.press(pygame.K_RETURN)
    heard = " ".join(listener.heard)
    assert pressed == ["hint", "coach"]
    assert all(words in heard for words in ("Chú Bảy leads", "A pair is two cards", "That is a chop"))
    assert "by its suit" in heard
    save = driver.app.store.save
    assert (save.lessons_done, save.wins, save.deals_played) == (("first_deal",), 0, 0)
    driver.click("next")
    assert [type(scene) for scene in driver.app.nav.stack] == [Home, Journey]
    driver.click("back")
    assert not driver.app.scene.offers_lessons


def test_another_move_is_taken_kindly_and_undo_brings_her_tip_back(driver, table):
    follow_tips(driver, Topic.SAVING_A_TWO)
    driver.play_cards(parse_cards("2S"))
    driver.frame()
    assert "That is allowed too. Let us see how it goes." in driver.texts
    driver.settle()
    driver.click("undo")
    assert table.session.tip.topic is Topic.SAVING_A_TWO


def test_a_player_who_throws_it_away_is_offered_another_try(driver, table):
    end = played(START, lambda deal, tip: () if deal.can_pass else tip.cards)[0]
    table.session._set_deal(end)
    table.commands.jump()
    driver.settle()
    assert "Never mind" in " ".join(driver.texts)
    driver.click("next")
    assert (driver.table.session.deal, driver.app.store.save.lessons_done) == (START, ())


def test_it_can_be_left_and_stays_on_offer_but_someone_who_knows_the_game_is_asked_once(driver, table):
    driver.click("menu", "leave")
    assert ("Teach me" in driver.texts, "How does your family play?" in driver.texts) == (True, False)
    driver.click("knows")
    assert ("Teach me" in driver.texts, "How does your family play?" in driver.texts) == (False, True)
    driver.click("decline")
    assert not driver.app.scene.offers_lessons


def test_a_refusal_still_says_the_way_forward(driver, table):
    instruction = table.message().text
    driver.click("pass")
    assert table.message() == ("You lead, so you cannot pass", "reply", instruction)
    driver.play_cards(parse_cards("3S 9C"))
    assert "Choose a raised card again to lower it, or press Hint." in driver.texts


@pytest.mark.parametrize("topic", [Topic.BEATING, Topic.SAVING_A_TWO, Topic.LEADING_A_RUN, Topic.TWOS])
def test_coach_gives_her_own_move_with_a_plain_reason(driver, table, topic):
    follow_tips(driver, topic)
    tip = table.session.tip
    driver.click("coach")
    assert (table.hand.selection, table.message().note) == (tip.cards, why_text(tip))
    driver.press(pygame.K_RETURN)
    assert (
        table.session.deal.moves[max(at for at, each in table.session.tips.items() if each == tip)]
        == tip.cards
    )


def test_a_player_who_leaves_the_script_is_still_told_of_the_lead_and_of_runs():
    seven = parse_cards("7H")
    _end, turns = played(START, lambda deal, tip: seven if tip.topic is Topic.BEATING else tip.cards)
    notes = " ".join(tip_note(tip) for _deal, tip in turns)
    assert ("you start afresh" in notes, "A run is" in notes) == (True, True)
