"""A named set of rules as one line of text."""

import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import LETTERS, QUICK, rule_mixes
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.notation import Fault, NotationError
from tienlen.engine.rule_line import read, write

RULES = Rules.preset("southern", price_first=3, price_black_two=2, price_red_two=4, pays_for_all=True)
NAME = "Nhà bà Ngoại"
LINE = write(RULES, NAME)
AS_SENT = {
    "in chat": f"Mẹ: the rules: are below\n[10:32] Thu: {LINE}\nok?\nx=1 # “no”",
    "words after": LINE + " have fun",
    "quoted": "\n".join("> " + line for line in textwrap.wrap(LINE, 40)),
    "fenced": f"```\n{LINE}\n```",
    "windows": "\ufeff" + "\r\n".join(textwrap.wrap(LINE, 50)) + "\r\n",
    "straight quotes": LINE.replace("“", '"').replace("”", '"'),
    "no underscores": LINE.replace("_", ""),
    "escaped underscores": LINE.replace("_", "\\_"),
    "spaces": LINE.replace("=", " = ").replace(", ", "\u00a0,\u200b "),
    "bold": f"**{LINE}**",
    "decomposed": unicodedata.normalize("NFD", LINE),
} | {f"wrapped at {width}": textwrap.fill(LINE, width) for width in range(20, 130, 7)}


def test_the_line_is_a_deals_first_line_with_a_name():
    assert write(Rules.preset("northern", pays_for_all=True), "Hà Nội") == (
        "Tiến Lên · Rules: northern, players=4, pays_for_all=yes # “Hà Nội”"
    )


@QUICK
@given(rule_mixes(), st.text(LETTERS, max_size=40))
def test_any_rules_and_name_come_back(rules, name):
    line = write(rules, name)
    assert (read(line), len(line.splitlines())) == ((rules, " ".join(name.split())), 1)


@pytest.mark.parametrize(
    "name", ["{0} %s", "Rules: classic", "a, players=2", '# "b" ”', "```", "שרה 2", "Seat 0: 3S"]
)
def test_a_name_is_only_text(name):
    assert read(write(RULES, name)) == (RULES, name)


@pytest.mark.parametrize("way", AS_SENT)
def test_chat_changes_nothing(way):
    rules, name = read(AS_SENT[way])
    assert (rules, unicodedata.normalize("NFC", name)) == (RULES, NAME)


def test_a_typed_line_or_a_whole_deal_gives_its_rules_and_no_name():
    deal = Deal.start(RULES.changed(players=2), map(parse_cards, ("3S 4S", "5S 6S")))
    assert read(deal.to_text()) == (deal.rules, "")
    assert read("RULES: Northern\nsee you at eight") == (Rules.preset("northern"), "")


@pytest.mark.parametrize(
    ("text", "fault", "word"),
    [
        ("", Fault.NO_DEAL, ""),
        ("Rules:", Fault.MISSING, "Rules: standard"),
        ("x" * 100_001, Fault.TOO_LONG, ""),
        (f"{LINE}\n{LINE}", Fault.REPEATED, "Rules:"),
        (LINE.replace("first=3", "first=21"), Fault.BAD_PRICE, "price_first"),
        (LINE.replace("pays_for", "pay_for"), Fault.UNKNOWN_RULE, "pay_for_all=yes"),
        (LINE.replace("pays_for_all=yes", "\npays_for_all"), Fault.UNKNOWN_RULE, "pays_for_all"),
        (LINE.replace("players=4", "players=9"), Fault.UNKNOWN_RULE, "players=9"),
        ("Rules: northern, players=6", Fault.RULES_CONFLICT, "suits"),
        ("Rules: southern, price_first=3\nprice_red_two", Fault.BAD_PRICE, "price_red_two"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_refused_by_name(text, fault, word):
    with pytest.raises(NotationError) as refused:
        read(text)
    assert (refused.value.fault, refused.value.word) == (fault, word)
