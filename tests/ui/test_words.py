import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from tests.support.strategies import position
from tienlen.bots.opponents import filled
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.engine import Rules
from tienlen.engine.cards import SUIT_SIGNS
from tienlen.engine.examples import chop_table, example
from tienlen.engine.refusal import Refusal, RefusalKind
from tienlen.resources import asset_path
from tienlen.storage.settings import Settings
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.words.coach import reason_text
from tienlen.ui.words.plays import play_name, refusal_text
from tienlen.ui.words.table import number_text, seat_names
from tools.translations import SOURCE, TRANSLATED, po_path, read_catalogue, source_messages


@pytest.fixture(autouse=True)
def english_afterwards():
    set_language("en")
    yield
    set_language("en")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_is_complete_and_compiled(language):
    catalogue = read_catalogue(language)
    messages = [message for message in catalogue if message.id]
    assert {(m.id, m.context) for m in messages} == {(m.id, m.context) for m in source_messages() if m.id}
    for message in messages:
        for text in forms(message.string):
            assert text
            assert blanks(text) == blanks(forms(message.id)[0])
    compiled_file = po_path(language).with_suffix(".mo").read_bytes()
    assert all(text.encode() in compiled_file for message in messages for text in forms(message.string))


def test_the_font_has_every_letter_that_the_game_shows():
    texts = [path.read_text(encoding="utf-8") for path in (SOURCE / "ui").rglob("*.py")]
    texts += [
        text for code in TRANSLATED for m in read_catalogue(code) for text in forms(m.id) + forms(m.string)
    ]
    letters = set(re.sub(r"\s", "", "".join(texts))) - set(SUIT_SIGNS)
    for font in asset_path("fonts").glob("*.ttf"):
        assert letters - set(map(chr, TTFont(font).getBestCmap())) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_and_reason_has_words_of_its_own(language):
    set_language(language)
    play, table = position("3S 9D", "4S").legal_plays()
    texts = [refusal_text(Refusal(reason, play, table, play.cards)) for reason in RefusalKind]
    texts += [reason_text(Reason(why, play, table, 0.7, 0.3, play, 1), ("You", "Lan")) for why in ReasonKind]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("cards", "english", "vietnamese"),
    [
        ("2S 2H", "pair of 2s", "đôi heo"),
        ("QS QC QH", "three queens", "sám cô Q"),
        ("KS AS 2S 3S", "run K-A-2-3", "sảnh K-A-2-3"),
        ("7S 8S 9S 10S JS", "run 7 to J", "sảnh 7 tới J"),
        ("4S 4C 5S 5C 6S 6C", "3 pairs 4-5-6", "3 đôi thông 4-5-6"),
    ],
)
def test_plays_are_named_in_table_words(cards, english, vietnamese):
    play = example(Rules(runs="wrap"), cards)
    assert play_name(play) == english
    set_language("vi")
    assert play_name(play) == vietnamese


def test_vietnamese_uses_a_decimal_comma():
    set_language("vi")
    assert [number_text(value, 1) for value in (-1.25, 0.04, 2.5)] == ["−1,2", "0,0", "2,5"]


def test_no_opponent_shares_the_players_name():
    assert seat_names(filled((), 3), Settings(name="cô sáu")) == ("cô sáu", "Bé Na", "Anh Lộc", "Chị Yến")


def test_the_chop_table_shown_follows_the_rules_in_force():
    def sizes(rules):
        return [
            (len(target.cards), [len(bomb.cards) for bomb in bombs]) for target, bombs in chop_table(rules)
        ]

    assert sizes(Rules()) == [(1, [6, 4, 8, 10]), (2, [8, 10]), (3, [10])]
    assert sizes(Rules.preset("southern")) == [(1, [6, 4, 8]), (2, [4, 8]), (6, [4, 8]), (4, [8])]
    assert sizes(Rules.preset("classic")) == []
