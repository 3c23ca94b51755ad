"""A deal as text."""

import pickle
import re
import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import LETTERS, QUICK, position, stages
from tienlen.engine import Deal
from tienlen.engine.notation import MAX_BYTES, Fault, NotationError
from tienlen.features.review.paste_words import fault_text
from tienlen.ui.language import LANGUAGES, set_language

TEXT = """\
Rules: southern, players=3, finish_on_two=no, instant_wins=four_twos+six_pairs
Seat 0: 3S 4C 4D 10H
Seat 1: 5D 9S JH
Seat 2: 6S AS 2H
Leader: lowest
Trick 1: (0) 3S (1) 5D (2) pass (0) 10H (1) pass
Trick 2: (0) 4C 4D
"""
DEAL = position(
    "3S 4C 4D 10H",
    "5D 9S JH",
    "6S AS 2H",
    preset="southern",
    leader=None,
    moves=["3S", "5D", "", "10H", "", "4C 4D"],
    finish_on_two=False,
    instant_wins={"four_twos", "six_pairs"},
)


def test_the_written_form_is_pinned():
    assert DEAL.to_text() == TEXT


@QUICK
@given(stages())
def test_every_deal_reads_back_from_its_text(deal):
    assert Deal.from_text(deal.to_text()) == deal


IN_VIETNAMESE = """\
Rules: southern, players=3, finish_on_two=no, instant_wins=four_twos+six_pairs
Seat 0: 3 bích, 4 chuồn, 4 rô, 10 cơ
Seat 1: 5 rô 9 bích bồi cơ
Seat 2: 6 bích át bích heo cơ
Leader: lowest
Trick 1: (0) 3 bích (1) 5 rô (2) bỏ (0) 10 cơ (1) bỏ lượt
Trick 2: (0) 4 tép 4 rô
"""
SPELLINGS = {
    "upper": TEXT.upper(),
    "lower": TEXT.lower(),
    "byte-order mark": "\ufeff" + TEXT,
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "blank lines": "\n\n" + TEXT.replace("\n", "\n \t\n"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "french colons": TEXT.replace(":", "\u202f:"),
    "zero-width": TEXT.replace(" ", " \u200b\u200e"),
    "full-width": TEXT.replace(":", "：").replace("(", "（").replace(")", "）"),
    "fence": f"Look at this:\n```text\n{TEXT}```\nWhat would you do?",
    "tight fence": f"```{TEXT.strip()}```",
    "backticks": f"`{TEXT.strip()}`",
    "sender": f"[10:32] Lan: {TEXT}",
    "quoted": textwrap.indent(TEXT, "> > "),
    "indented": textwrap.indent(TEXT, "\t"),
    "bold": TEXT.replace("Rules:", "**Rules:**"),
    "one line": TEXT.replace("\n", " "),
    "rewrapped": textwrap.fill(TEXT, 23, break_long_words=False),
    "eaten underscores": TEXT.replace("_", ""),
    "spaced options": TEXT.replace("=", " = ").replace("+", " + "),
    "emoji suits": TEXT.replace("3S", "3♠\ufe0f").replace("10H", "T♥"),
    "comments": TEXT.replace("\n", "  # Seat 9: hmm\n"),
    "an idea after the fence": f"```\n{TEXT}```\nMy idea for the next trick: (0) 4C",
    "a move after the fence": f"```\n{TEXT}``` (1) 9S is my idea\nTrick 1: why pass?\nLeader: me next",
    "an idea with no fence": f"{TEXT}\nMy idea for the next trick: (0) 4C",
    "chat inside the fence": f"```\n{TEXT}\nWhat now\n```",
    "two code blocks": f"```\n{TEXT}```".replace("Trick 2", "```\n\n```text\nTrick 2"),
    "headings in the chat": f"Look at my last trick:\nMy seat: 3S was bad. Same rules: southern\nLan: {TEXT}",
    "rules in the chat": f"Rules: I never get them\n{TEXT}\nRules: who needs them",
    "a question": f"{TEXT}\nWhat would you play?",
    "a question straight after": f"{TEXT}What would you play?",
    "cards in the chat": f"{TEXT}\n4C or 4D?\n\nAs I said, 10H was too early\n\n10:32 AM\n😀",
    "vietnamese chat": f"Xem ván này nè:\n{TEXT}Quá hay!\nCó nên đánh heo cơ không",
    "chat's suit signs": TEXT.replace("2H", "2❤\ufe0f").replace("4D", "4◇").replace("AS", "A:spades:"),
    "vietnamese": IN_VIETNAMESE,
    "vietnamese, decomposed": unicodedata.normalize("NFD", IN_VIETNAMESE),
    "vietnamese, upper": IN_VIETNAMESE.upper(),
    "vietnamese, rewrapped": IN_VIETNAMESE.replace(" ", "\n"),
    "no accents": TEXT.replace("3S", "3bich").replace("AS", "at bich").replace("pass", "bo luot"),
    "no separator": TEXT.replace("4C 4D", "4♣4♦").replace(" (", "(").replace(") ", ")"),
    "hyphens": TEXT.replace("4C 4D", "4C-4D"),
    "full stops": TEXT.replace("\n", ".\n"),
    "bullets": textwrap.indent(TEXT, "- "),
    "quotation marks": f"She sent “{TEXT.strip()}”.",
    "no numbers": re.sub(r"(Seat|Trick) \d", r"\1", TEXT).replace(" players=3,", ""),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_reading_forgives_editors_and_chat_programs(name):
    assert Deal.from_text(SPELLINGS[name]) == DEAL


UNKNOWN = "KS\nSeat 1: ?\nSeat 2: ?\nLeader: lowest\nTrick 1: (0) KS"
TOO_MANY = (
    "Rules: standard\nSeat: 3S 3C 3D 3H 4S 4C 4D 4H 5S 5C 5D 5H 6S 6C Seat: ? Seat: ? Seat: ? Leader: 0"
)
FAULTS = [
    ("Rules:", "Rulez:", Fault.NO_DEAL, 1, "Rules:"),
    ("southern", "western", Fault.UNKNOWN_RULE, 1, "western"),
    ("finish_on_two=no", "\njokers=yes", Fault.UNKNOWN_RULE, 2, "jokers=yes"),
    ("finish_on_two=no", "runs=long", Fault.UNKNOWN_RULE, 1, "runs=long"),
    ("finish_on_two=no", "players=3", Fault.REPEATED, 1, "players"),
    ("finish_on_two=no", "chops=none", Fault.RULES_CONFLICT, 1, "scoring"),
    ("Seat 2: 6S AS 2H\n", "", Fault.SEAT_COUNT, 1, "seats"),
    ("Seat 1: 5D 9S JH\n", "", Fault.MISSING, 3, "Seat 1:"),
    ("Seat 1:", "Saet 1:", Fault.NOT_A_CARD, 3, "Saet"),
    ("Seat 2:", "Seat 1:", Fault.REPEATED, 4, "Seat 1:"),
    ("9S JH", "9S 1H", Fault.NOT_A_CARD, 3, "1H"),
    ("9S JH", "9S \x00", Fault.NOT_A_CARD, 3, "\\x00"),
    ("5D 9S JH", "", Fault.EMPTY_HAND, 3, "seat 1"),
    ("6S AS 2H", "6S " * 27, Fault.HAND_TOO_BIG, 4, "seat 2 has over 26 cards"),
    ("6S AS", "6S 9S", Fault.DEALT_TOO_OFTEN, 4, "9S"),
    ("6S AS 2H", "2H", Fault.STUCK, 1, "only 2s"),
    ("Leader: lowest\n", "", Fault.MISSING, 5, "Leader:"),
    ("lowest", "3", Fault.BAD_LEADER, 5, "'3'"),
    ("Trick 2:", "Trick 3:", Fault.MISSING, 7, "Trick 2:"),
    ("(0) 4C 4D", "4C 4D", Fault.BAD_MOVE, 7, "4C"),
    ("(0) 4C 4D", "(0)", Fault.BAD_MOVE, 7, "(0)"),
    ("(2) pass", "(2) pass 6S", Fault.BAD_MOVE, 6, "6S"),
    ("(2) pass ", "", Fault.OUT_OF_TURN, 6, "seat 2's turn"),
    ("(0) 10H", "(0) 4D", Fault.ILLEGAL, 6, "4D is lower than 5D"),
    ("(0) 4C 4D", "(0) 4C 4D (1) pass", Fault.ILLEGAL, 7, "the deal is over"),
    ("(0) 4C 4D", "(0) 4C 4D\n" + TEXT, Fault.REPEATED, 8, "Rules:"),
    ("4C 4D\n", "4C 4D\n\nAnd this one:\n" + TEXT, Fault.REPEATED, 10, "Rules:"),
    ("4C 4D\n", "4C 4D\n```\nLan: " + TEXT.replace("\n", " "), Fault.OUTSIDE, 9, "Rules:"),
    ("Trick 2:", "```\nTrick 2:", Fault.OUTSIDE, 8, "Trick 2:"),
    ("Rules:", "Trick 1: (0) 3S\nRules:", Fault.OUTSIDE, 1, "Trick 1:"),
    ("Trick 2:", "\nTrik 2:", Fault.BAD_MOVE, 8, "Trik"),
    ("Trick 2:", "\nTrick 2", Fault.BAD_MOVE, 8, "Trick"),
    ("Trick 2:", "\n[10:33] Nguyễn Văn An: Trick 2:", Fault.BAD_MOVE, 8, "10:33"),
    ("Trick 2: (0) 4C 4D", "\nTrick 2: a pair of fours", Fault.BAD_MOVE, 8, "'a'"),
    ("(0) 4C 4D", "(0) 4C\n\n4X", Fault.NOT_A_CARD, 9, "4X"),
    ("(0) 4C 4D", "(0) 4C\n4D and so I won", Fault.NOT_A_CARD, 8, "and"),
    ("(0) 4C 4D", "(0) 4C…", Fault.NOT_A_CARD, 7, "..."),
    ("players=3", "players=3, price_quad=61", Fault.BAD_PRICE, 1, "price_quad"),
    ("players=3", "players=3, price_second=3", Fault.PRICE_ORDER, 1, "price_second"),
    ("lowest", "-1", Fault.BAD_LEADER, 5, "-1"),
    (
        "3S 4C 4D 10H\nSeat 1: 5D 9S JH\nSeat 2: 6S AS 2H\nLeader: lowest\nTrick 1: (0) 3S",
        UNKNOWN,
        Fault.CANNOT_OPEN,
        6,
        "Leader: 0",
    ),
    (TEXT, TOO_MANY, Fault.PACK_TOO_SMALL, 2, "14 cards"),
    ("6S AS 2H", "6S 2S 2C 2D 2H", Fault.ALREADY_WON, 6, "seat 2 is dealt an instant win (four_twos)"),
]


def refusal_of(text):
    with pytest.raises(NotationError) as raised:
        Deal.from_text(text)
    return raised.value


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("old", "new", "fault", "line", "named"), FAULTS)
def test_a_fault_names_its_line(old, new, fault, line, named, ending):
    error = refusal_of(TEXT.replace(old, new).replace("\n", ending))
    assert (error.fault, error.line) == (fault, line)
    assert str(error).startswith(f"line {line}: ")
    assert named in str(error)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize("line", range(7))
def test_a_garbled_line_is_the_one_named(line):
    lines = TEXT.splitlines()
    lines[line] = "garbled"
    assert refusal_of("\n".join(lines)).line == line + 1


def test_text_over_100_kb_is_refused_by_its_bytes():
    assert Deal.from_text(TEXT.ljust(MAX_BYTES)) == DEAL
    for text in (TEXT.ljust(MAX_BYTES + 1), TEXT + "\u00a0" * (MAX_BYTES // 2)):
        assert refusal_of(text).fault is Fault.TOO_LONG


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fault_has_words_of_its_own(language):
    errors = [refusal_of(TEXT.replace(old, new)) for old, new, *_ in FAULTS] + [refusal_of(" " * 10**6)]
    assert {error.fault for error in errors} == set(Fault)
    set_language(language)
    try:
        assert all(fault_text(error).isprintable() for error in errors)
        assert {"en": "Four 2s", "vi": "Tứ quý heo"}[language] in "".join(map(fault_text, errors))
        words = dict.fromkeys(Fault, "dragon") | {Fault.BAD_PRICE: "price_quad"}
        assert len({fault_text(NotationError(fault, 1, words[fault])) for fault in Fault}) == len(Fault)
    finally:
        set_language("en")


PIECES = st.sampled_from(
    [
        *TEXT.split(),
        "\n",
        "```",
        "#",
        "(",
        "=",
        "{word}",
        "9" * 5000,
        "\ud800",
        "trıck:",
        "bıch",
        "ſ",
        "cơ",
        "?",
    ]
)
EDITS = st.lists(
    st.tuples(st.integers(0, len(TEXT)), st.integers(0, 12), PIECES | st.text(LETTERS, max_size=4))
)


@settings(QUICK, max_examples=400)
@given(EDITS)
def test_damaged_text_is_a_deal_or_a_fault_on_one_of_its_lines(edits):
    text = TEXT
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    try:
        deal = Deal.from_text(text)
    except NotationError as error:
        assert 1 <= error.line <= len((text + ".").splitlines())
        assert len(str(error)) < 600
        assert fault_text(error).isprintable()
    else:
        assert Deal.from_text(deal.to_text()) == deal


def test_the_manuals_example_is_what_the_game_writes():
    page = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
    example = page.split("```\n")[1]
    assert Deal.from_text(example).to_text() == example
