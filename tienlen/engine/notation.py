"""A deal as text. docs/notation.md describes the form.

Rules: southern, players=3
Seat 0: 3S 4C 10H
Seat 1: 5D JH
Seat 2: AS 2H
Leader: lowest
Trick 1: (0) 3S (1) 5D (2) pass (0) 10H
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from tienlen.engine import paste
from tienlen.engine.cards import MAX_HAND, PACK, Card, format_cards
from tienlen.engine.errors import shown
from tienlen.engine.options import RuleConflict
from tienlen.engine.paste import LOWEST, Part, Token
from tienlen.engine.refusal import Refusal
from tienlen.engine.rules import OPTIONS, PRESETS, PRICES, Rules, RulesError
from tienlen.engine.spelling import rank_and_suit

MAX_BYTES = 100_000
_PASS, _EMPTY_SET, _UNKNOWN = "pass", "none", "?"
_LONGEST_WORD = 40  # in a message


class Fault(StrEnum):
    """What is wrong with a text. `word` is the part at fault, or what was expected."""

    TOO_LONG = "the text is over 100 KB, which no deal needs"
    NO_DEAL = "this is not a deal, which starts with 'Rules:'"
    OUTSIDE = "{word!r} looks like part of a deal, but is outside this one: move it in, or delete it"
    MISSING = "'{word}' is missing"
    REPEATED = "'{word}' comes twice"
    UNKNOWN_RULE = "{word!r} is not a known preset or option=value"
    RULES_CONFLICT = "{word} does not go with the other rules"
    BAD_PRICE = "{word} must be a whole number from {least} to {most}"
    PRICE_ORDER = "price_second may not be more than price_first"
    SEAT_COUNT = "a deal has 2 to 8 seats, and as many as its rules say"
    NOT_A_CARD = "cannot read {word!r} as a card: write a rank and a suit, such as 3S, 10♥ or 3 bích"
    EMPTY_HAND = "seat {seat} has no cards: write ? for a hand that is not known"
    HAND_TOO_BIG = f"seat {{seat}} has over {MAX_HAND} cards, the most that a hand may hold"
    DEALT_TOO_OFTEN = "{word} is dealt more often than the packs hold it"
    PACK_TOO_SMALL = "seat {seat} has {word} cards, which leaves too few for the unknown hands"
    STUCK = "with finish_on_two off, a hand of only 2s or an opener with no legal play is impossible"
    BAD_LEADER = "the leader must be one seat's number or 'lowest', not {word!r}"
    BAD_MOVE = "a move is a seat in brackets, then its cards or 'pass', not {word!r}"
    OUT_OF_TURN = "it is seat {seat}'s turn, not seat {word}'s"
    CANNOT_OPEN = "seat {seat} cannot hold the lowest card: if it led, write 'Leader: {seat}'"
    ALREADY_WON = "seat {seat} is dealt an instant win ({word}), so no move can follow"
    ILLEGAL = "seat {seat} cannot make the move {word!r}: {refusal}"


class NotationError(ValueError):
    """A text that is not a legal deal. The message and the attributes name the line and the fault."""

    def __init__(
        self, fault: Fault, line: int, word: str = "", seat: int = 0, refusal: Refusal | None = None
    ) -> None:
        super().__init__(fault, line, word, seat, refusal)
        self.fault, self.line, self.seat, self.refusal = fault, line, seat, refusal
        self.word = word if len(word) <= _LONGEST_WORD else word[:_LONGEST_WORD] + "..."

    @property
    def limits(self) -> dict[str, int]:
        """The `least` and the `most` that a refused price may be. Empty for any other fault."""
        if self.fault is not Fault.BAD_PRICE:
            return {}
        return {"least": PRICES[self.word].values[0], "most": PRICES[self.word].values[-1]}

    def __str__(self) -> str:
        why = self.fault.format(word=self.word, seat=self.seat, refusal=self.refusal, **self.limits)
        return why if self.fault is Fault.TOO_LONG else f"line {self.line}: {why}"


class WrittenMove(NamedTuple):
    seat: int
    cards: tuple[Card, ...]  # none is a pass
    line: int
    starts_trick: bool = False

    def require_turn(self, turn: int | None) -> None:
        if turn is not None and turn != self.seat:
            raise NotationError(Fault.OUT_OF_TURN, self.line, str(self.seat), turn)

    def refused(self, refusal: Refusal) -> NotationError:
        return NotationError(Fault.ILLEGAL, self.line, format_cards(self.cards) or _PASS, self.seat, refusal)


class WrittenDeal(NamedTuple):
    """A deal as its text gives it. `Deal` then checks that the moves are legal."""

    rules: Rules
    hands: list[list[Card]]  # a hand that is not known is empty
    leader: int | None
    moves: list[WrittenMove]
    line: int  # of the rules


def write(
    rules: Rules,
    hands: Iterable[tuple[Card, ...]],
    leader: int | None,
    tricks: Iterable[Iterable[tuple[int, tuple[Card, ...]]]],
) -> str:
    """The text of a deal. Each trick is a list of its moves, as a seat and its cards."""
    lines = [f"Rules: {', '.join(rule_words(rules))}"]
    lines += [f"Seat {seat}: {format_cards(hand) or _UNKNOWN}" for seat, hand in enumerate(hands)]
    lines.append(f"Leader: {LOWEST if leader is None else leader}")
    for count, trick in enumerate(tricks, 1):
        moves = (f"({seat}) {format_cards(cards) or _PASS}" for seat, cards in trick)
        lines.append(f"Trick {count}: {' '.join(moves)}")
    return "\n".join(lines) + "\n"


def rule_words(rules: Rules) -> list[str]:
    """The nearest preset, the number of players, and whatever else differs."""
    options = rules.options()

    def words(preset: str) -> list[str]:
        usual = Rules.preset(preset).options() | {"players": None}
        return [preset, *(f"{name}={_spelt(v)}" for name, v in options.items() if v != usual[name])]

    return min(map(words, PRESETS), key=len)


def _spelt(value: object) -> str:
    if isinstance(value, list):
        return "+".join(value) or _EMPTY_SET
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


@dataclass
class _Section:
    """A heading and the tokens up to the next one. Lines matter only to messages, since chat rewraps them."""

    name: Part
    number: int | None
    line: int
    words: list[Token] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.name.title()}{'' if self.number is None else f' {self.number}'}:"


def _sections(tokens: list[Token]) -> list[_Section]:
    sections: list[_Section] = []
    for token in tokens:
        if token.part in paste.HEADINGS:
            sections.append(_Section(token.part, token.number, token.line))
        else:
            sections[-1].words.append(token)
    return sections


def check_size(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise NotationError(Fault.TOO_LONG, 1)


def read_rules(words: list[Token], line: int) -> Rules:
    """The rules that these words give after `Rules:`, with no seats to count."""
    section = _Section(Part.RULES, None, line, words)
    players = _read_options(section)[1].get("players")
    return _read_rules(section, players[0] if players else OPTIONS["players"].default)


def read(text: str) -> WrittenDeal:
    if not isinstance(text, str):
        raise ValueError(f"from_text reads a str, such as to_text gives, not {shown(text)}")
    check_size(text)
    tokens, stray = paste.split(text)
    if not tokens:
        raise NotationError(Fault.NO_DEAL, 1)
    starts = [token for token in tokens if token.part is Part.RULES]
    if len(starts) > 1:  # before any other fault, since chat may lie between two deals
        raise NotationError(Fault.REPEATED, starts[1].line, "Rules:")
    if stray:
        raise NotationError(Fault.OUTSIDE, stray.line, stray.text)
    sections = _sections(tokens)
    _check_words(sections)
    heading, seats, leader, tricks = _sorted_out(sections)
    rules = _read_rules(heading, len(seats))
    hands, first = _read_hands(seats, rules), _read_leader(leader, rules.players)
    moves = [move for trick in tricks for move in _read_moves(trick)]
    return WrittenDeal(rules, hands, first, moves, heading.line)


def _sorted_out(sections: list[_Section]) -> tuple[_Section, list[_Section], _Section, list[_Section]]:
    """The rules, the seats, the leader and the tricks. Numbers must count up, so that a lost line shows."""
    found: dict[str, list[_Section]] = {"rules": [], "seat": [], "leader": [], "trick": []}
    for section in sections:
        earlier = found[section.name]
        expected = len(earlier) + (section.name == "trick")
        if section.number is not None and section.number > expected:
            raise NotationError(Fault.MISSING, section.line, f"{section.name.title()} {expected}:")
        if earlier and (section.name == "leader" or section.number not in (None, expected)):
            raise NotationError(Fault.REPEATED, section.line, str(section))
        earlier.append(section)
    for name, heading in (("seat", "Seat 0:"), ("leader", "Leader:")):
        if not found[name]:
            line = found["trick"][0].line if found["trick"] else sections[-1].line
            raise NotationError(Fault.MISSING, line, heading)
    return found["rules"][0], found["seat"], found["leader"][0], found["trick"]


def _check_words(sections: list[_Section]) -> None:
    """Refuse any unreadable word first, so that a misspelt heading is named and not reported as missing."""
    for section in sections:
        if section.name == "rules":
            _read_options(section)
        elif section.name == "seat":
            _hand(section)
        elif section.name == "leader":
            _read_leader(section, max(OPTIONS["players"].values))
        else:
            _read_moves(section)


def _key(name: str) -> str:
    """A name in lower case and without underscores, which chat programs drop as marks of italics."""
    return re.sub("[_\\\\-]", "", name.casefold())


def _read_options(section: _Section) -> tuple[str, dict[str, tuple[Any, Token]]]:
    """The preset, and each changed option's value with the word that set it."""
    if not section.words:
        raise NotationError(Fault.MISSING, section.line, "Rules: standard")
    preset, *changes = section.words
    if _key(preset.text) not in PRESETS:
        raise NotationError(Fault.UNKNOWN_RULE, preset.line, preset.text)
    names, options = {_key(name): name for name in OPTIONS}, {}
    for word in changes:
        given, _, spelling = _key(word.text).partition("=")
        try:
            name = names[given]
            values = {_key(_spelt(value)): value for value in OPTIONS[name].values}
            if name in PRICES:
                value: Any = _read_price(name, word)
            elif OPTIONS[name].is_set:
                value = [] if spelling == _EMPTY_SET else [values[part] for part in spelling.split("+")]
            else:
                value = values[{"true": "yes", "false": "no"}.get(spelling, spelling)]
        except KeyError:
            raise NotationError(Fault.UNKNOWN_RULE, word.line, word.text) from None
        if name in options:
            raise NotationError(Fault.REPEATED, word.line, name)
        options[name] = value, word
    return _key(preset.text), options


def _read_price(name: str, word: Token) -> int:
    """The price in an option=value word. It skips `_key`, which would drop a minus sign."""
    digits = re.fullmatch("0*([0-9]{1,2})", word.text.partition("=")[2])
    if not digits or int(digits[1]) not in PRICES[name].values:
        raise NotationError(Fault.BAD_PRICE, word.line, name)
    return int(digits[1])


def _read_rules(section: _Section, seats: int) -> Rules:
    preset, changes = _read_options(section)
    options = {"players": seats} | {name: value for name, (value, _) in changes.items()}
    if options["players"] != seats:
        raise NotationError(Fault.SEAT_COUNT, changes["players"][1].line)
    try:
        return Rules.preset(preset, **options)
    except RulesError as refused:
        if refused.conflict is RuleConflict.UNKNOWN:
            raise NotationError(Fault.SEAT_COUNT, section.line) from None
        line = changes[refused.option][1].line if refused.option in changes else section.line
        fault = (
            Fault.PRICE_ORDER if refused.conflict is RuleConflict.ABOVE_FIRST_PRICE else Fault.RULES_CONFLICT
        )
        raise NotationError(fault, line, refused.option) from refused


def _card(word: Token) -> Card:
    if word.part is not Part.CARD:
        raise NotationError(Fault.NOT_A_CARD, word.line, word.text)
    return Card(*rank_and_suit(word.text))


def _hand(section: _Section) -> list[Card]:
    """Empty if the hand is not known."""
    return [] if all(word.is_unknown for word in section.words) else list(map(_card, section.words))


def _read_hands(seats: list[_Section], rules: Rules) -> list[list[Card]]:
    dealt: Counter[Card] = Counter()
    for seat, section in enumerate(seats):
        if not section.words:
            raise NotationError(Fault.EMPTY_HAND, section.line, seat=seat)
        if len(section.words) > MAX_HAND:
            raise NotationError(Fault.HAND_TOO_BIG, section.line, seat=seat)
        for word, card in zip(section.words, _hand(section), strict=False):
            dealt[card] += 1
            if dealt[card] > rules.packs:
                raise NotationError(Fault.DEALT_TOO_OFTEN, word.line, str(card))
    hands = list(map(_hand, seats))
    if dealt.total() + hands.count([]) * rules.hand_size > len(PACK) * rules.packs:
        seat = hands.index(max(hands, key=len))
        raise NotationError(Fault.PACK_TOO_SMALL, seats[seat].line, str(len(hands[seat])), seat)
    return hands


def _read_leader(section: _Section, players: int) -> int | None:
    leaders = {LOWEST: None} | {str(seat): seat for seat in range(players)}
    words = [word for word in section.words if word.text.casefold() != "seat"]
    words = words or [Token(Part.WORD, "", section.line)]
    at_fault = words[1:] if words[0].text.casefold() in leaders else words
    if at_fault:
        raise NotationError(Fault.BAD_LEADER, at_fault[0].line, at_fault[0].text)
    return leaders[words[0].text.casefold()]


def _read_moves(trick: _Section) -> list[WrittenMove]:
    moves: list[list[Token]] = []
    for word in trick.words:
        if word.part is Part.MOVER or not moves:
            moves.append([])
        moves[-1].append(word)
    return [_read_move(*move)._replace(starts_trick=not at) for at, move in enumerate(moves)]


def _read_move(mover: Token, *words: Token) -> WrittenMove:
    if mover.number is None or not words:
        raise NotationError(Fault.BAD_MOVE, mover.line, mover.text)
    if words[0].part is not Part.PASS:
        return WrittenMove(mover.number, tuple(map(_card, words)), mover.line)
    if len(words) > 1:
        raise NotationError(Fault.BAD_MOVE, words[1].line, words[1].text)
    return WrittenMove(mover.number, (), mover.line)
