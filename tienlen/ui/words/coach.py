"""The coach's advice and grades."""

from tienlen.coach.advice import Advice
from tienlen.coach.grades import Verdict
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.engine.play import Play
from tienlen.ui.language import _
from tienlen.ui.words.plays import cards_text, play_phrase
from tienlen.ui.words.table import Names, number_text


def reason_text(reason: Reason, names: Names) -> str:
    texts = {
        ReasonKind.GOES_OUT: _("it plays your last cards"),
        ReasonKind.UNBEATABLE_THEN_OUT: _("no unseen cards beat it, and the rest is one play"),
        ReasonKind.UNBEATABLE: _("no unseen cards beat it"),
        ReasonKind.BLOCKS_WITH_SET: _("{name} has one card, and cannot follow this"),
        ReasonKind.BLOCKS_HIGH: _("{name} has one card, so play your highest"),
        ReasonKind.CHOPS: _("it chops the play on the table"),
        ReasonKind.KEEPS_COMBINATION: _("it keeps your {cards} together"),
        ReasonKind.SAVES_TWOS: _("it saves your {cards} for later"),
        ReasonKind.SAVES_BOMB: _("it saves your bomb, {cards}"),
        ReasonKind.SHEDS_LOOSE_CARD: _("that card fits none of your combinations"),
        ReasonKind.SHEDS_MANY: _("it sheds several cards in one play"),
        ReasonKind.LOWEST_ANSWER: _("it is your cheapest answer"),
        ReasonKind.NO_ANSWER: _("you have no legal play"),
        ReasonKind.ONLY_PLAY: _("it is your only legal move"),
    }
    name = "" if reason.seat is None else names[reason.seat]
    return texts[reason.kind].format(name=name, cards=cards_text(reason.cards))


def move_text(play: Play | None) -> str:
    return _("Play {play}").format(play=play_phrase(play)) if play else _("Pass")


def advice_text(advice: Advice, names: Names) -> str:
    move = move_text(advice.play)
    return f"{move}: {reason_text(advice.reason, names)}" if advice.reason else move


def figures_text(advice: Advice) -> str:
    text = _("{points} points expected, {chance}% to finish first")
    return text.format(points=number_text(advice.points, 1), chance=round(100 * advice.win_chance))


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.BEST: _("Best"),
        Verdict.GOOD: _("Good"),
        Verdict.INACCURACY: _("Inaccuracy"),
        Verdict.MISTAKE: _("Mistake"),
    }
