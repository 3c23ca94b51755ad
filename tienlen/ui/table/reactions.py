"""What each seat has to react to. It is told only what the whole table has seen."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tienlen.engine.play import Step
from tienlen.engine.view import View
from tienlen.player import PLAYER
from tienlen.ui.portraits import Expression

Event = Literal[
    "hello",  # the first cards are dealt
    "chops",
    "chopped",
    "sees_chop",  # between two others
    "long_play",
    "admire",  # the player's chop or long play
    "last_card",
    "wary",  # of the player's last card
    "sees_last_card",  # another opponent's
    "wins",
    "praise",  # the player has won
    "goes_out",
    "comes_last",
    "frozen",
    "passes",
    "stuck",  # a third pass running
]
LONG_PLAY = 5  # cards
STUCK = 3  # passes


class Manner(NamedTuple):
    expression: Expression
    chance: float = 0  # of words as well


MANNERS: dict[Event, Manner] = {
    "hello": Manner("pleased", 1),
    "chops": Manner("sly", 0.9),
    "chopped": Manner("shocked", 0.9),
    "sees_chop": Manner("surprised"),
    "long_play": Manner("pleased"),
    "admire": Manner("surprised", 0.4),
    "last_card": Manner("sly", 0.4),
    "wary": Manner("worried", 0.5),
    "sees_last_card": Manner("worried"),
    "wins": Manner("joyful", 0.6),
    "praise": Manner("pleased", 0.7),
    "goes_out": Manner("pleased", 0.25),
    "comes_last": Manner("glum", 0.4),
    "frozen": Manner("glum", 0.9),
    "passes": Manner("resigned"),
    "stuck": Manner("glum", 0.15),
}


class Seen(NamedTuple):
    """The deal as a spectator knows it: no hand, no secret pass, and not even whose turn it is."""

    counts: tuple[int, ...]
    history: tuple[Step, ...] = ()
    places: tuple[int, ...] = ()
    frozen: tuple[int, ...] = ()

    @classmethod
    def of(cls, view: View) -> "Seen":
        return cls(view.counts, view.history, view.places, view.frozen)


def events(seen: Seen) -> dict[int, Event]:
    """By opponent's seat, what the latest move means to them."""
    found: dict[int, Event] = {}
    for seat, event in _events(seen):
        if seat != PLAYER:
            found.setdefault(seat, event)
    return found


def _events(seen: Seen) -> Iterator[tuple[int, Event]]:
    """The weightiest first."""
    seats = range(len(seen.counts))
    if not seen.history:
        yield from _going_out(seen, seen.places[0]) if seen.places else ((seat, "hello") for seat in seats)
        return
    *earlier, step = seen.history
    actor, is_players = step.seat, step.seat == PLAYER
    if step.play is None:
        own = [bool(each.play) for each in seen.history if each.seat == actor]
        if not any(own[-STUCK:]) and (len(own) == STUCK or (len(own) > STUCK and own[-STUCK - 1])):
            yield actor, "stuck"
        yield actor, "passes"
        return
    others = [seat for seat in seats if seat != actor and seat not in seen.places + seen.frozen]
    if step.chops:
        yield next(each.seat for each in reversed(earlier) if each.play), "chopped"
    if not seen.counts[actor]:
        yield from _going_out(seen, actor)
    if step.chops:
        yield actor, "chops"
        yield from ((seat, "admire" if is_players else "sees_chop") for seat in others)
    if seen.counts[actor] == 1:
        yield actor, "last_card"
        yield from ((seat, "wary" if is_players else "sees_last_card") for seat in others)
    if len(step.play.cards) >= LONG_PLAY:
        yield actor, "long_play"
        yield from ((seat, "admire") for seat in others if is_players)


def _going_out(seen: Seen, actor: int) -> Iterator[tuple[int, Event]]:
    seats, is_first = range(len(seen.counts)), seen.places[0] == actor
    yield actor, "wins" if is_first else "goes_out"
    if is_first:
        yield from ((seat, "frozen") for seat in seen.frozen)
        yield from ((seat, "praise") for seat in seats if actor == PLAYER)
    if seen.history and len(seen.places) == len(seats) and seen.places[-1] not in seen.frozen:
        yield seen.places[-1], "comes_last"
