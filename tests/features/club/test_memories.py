"""What the characters bring up is true, and fits."""

from dataclasses import replace
from typing import get_args

import pytest

from tests.support.club import after_evenings, after_seasons, with_season
from tests.support.scenarios.seating import position
from tienlen.engine import Rules
from tienlen.features.club.memories import Remark, Topic, remark_before_deal, remarks
from tienlen.features.club.mode import chops_at
from tienlen.features.club.season import players_sitting, with_chops
from tienlen.storage.club import MEMBERS, YOU, Chop
from tienlen.storage.save import Save
from tienlen.storage.settings import Settings
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import LANGUAGES
from tienlen.ui.table.layout import Furniture, Layout
from tienlen.ui.table.speech import draw_speech


def said(club):
    return remarks(club, club.season, players_sitting(club.season))


def test_a_chop_is_put_down_to_the_right_two():
    sitting = players_sitting(after_evenings(with_season(Save()), 1).club.season)
    hands = ["2S 3S", "9S", "4S 4C 4D 4H 5S", "9C"]
    deal = position(Rules(), hands, 0, ("2S", "", "4S 4C 4D 4H"))
    assert chops_at(sitting, replace(sitting.match, played=1), deal) == (Chop(sitting.members[2], YOU, 5),)


def test_only_those_who_were_in_a_chop_bring_it_up():
    club = after_evenings(with_season(Save()), 1).club
    sitting = players_sitting(club.season)
    _you, one, other, third = sitting.members
    club = with_chops(
        club, [Chop(YOU, one, 2), Chop("tam", other, 1), Chop("tam", "dung", 3), Chop(third, YOU, 4)]
    )
    assert said(club)[:2] == [Remark(one, "you_chopped"), Remark(other, "they_chopped", "tam")]
    assert not any(each.topic == "i_chopped" for each in said(club))  # that one is tonight's
    assert remark_before_deal(club, club.season, sitting, 1) == Remark(third, "i_chopped")


@pytest.mark.parametrize("seasons", [1, 2, 3])
def test_a_season_opens_with_a_word_on_the_last_ones_title(seasons):
    club = with_season(after_seasons(Save(), seasons)).club
    (remark,), holder = said(club), club.honours[-1].champion
    topic = "your_title" if holder == YOU else "my_title" if holder == remark.speaker else "their_title"
    assert (remark.topic, remark.about) == (topic, holder)


@pytest.mark.parametrize("places", [(0,), (0, 3), (1,), (0, 0, 2), (0,) * 7])
def test_what_is_said_of_the_last_evening_happened(places):
    club = after_evenings(with_season(Save()), *places).club
    order, table = club.season.evenings[-1].order, players_sitting(club.season).table
    assert said(club)
    for speaker, topic, _about in said(club):
        theirs, own = order.index(speaker), order.index(YOU)
        assert {
            "you_rose": own // 4 == table + 1,
            "you_fell": own // 4 == table - 1,
            "i_rose": theirs // 4 == table + 1,
            "i_fell": theirs // 4 == table - 1,
            "you_beat": theirs // 4 == own // 4 and own < theirs,
            "i_beat": theirs // 4 == own // 4 and theirs < own,
        }[topic]


def test_everyone_has_words_for_every_topic_that_fit_two_lines(driver):
    canvas = Canvas((896, 504))
    layout = Layout(canvas.rect.size, 1, 4, True, Furniture())
    every = [Remark(member, topic, "tam") for member in MEMBERS if member != YOU for topic in get_args(Topic)]
    lines = {remark.text(code, Settings()): remark for code in LANGUAGES for remark in every}
    assert len(lines) == len(every) * len(LANGUAGES)
    assert all(("Ông Tâm" in line) == remark.topic.startswith("the") for line, remark in lines.items())
    assert [line for line in lines if draw_speech(canvas, layout, 1, line).h > 3 * canvas.line_height()] == []
