"""Seats, places, points and what happened at the table."""

from collections.abc import Sequence
from datetime import date

from tienlen.bots.levels import Level
from tienlen.bots.opponents import Opponent, filled
from tienlen.engine.match import Match, Result
from tienlen.engine.play import Step
from tienlen.player import PLAYER
from tienlen.storage.settings import Settings, SortOrder
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.language import _, cached_by_language, ngettext
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.rules import instant_win_names

Names = tuple[str, ...]  # by seat


def seat_names(opponents: Sequence[Opponent], settings: Settings) -> Names:
    """An opponent who has the player's name goes by that of a regular who is not at the table."""
    own = settings.name.casefold()
    others = (
        filled(opponents, len(opponents) + 1)[-1].name if each.name.casefold() == own else each.name
        for each in opponents
    )
    return isolated(settings.name) or _("You"), *others


def level_names() -> dict[Level, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), "master": _("Master")}


def sort_names() -> dict[SortOrder, str]:
    return {"rank": _("By rank"), "suit": _("By suit"), "combinations": _("Combinations")}


@cached_by_language
def place_name(place: int, players: int) -> str:
    """`place` counts from 0."""
    if place == players - 1:
        return _("Last")
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"))[place]


def finish_text(place: int | None, players: int) -> str:
    if place is None:
        return _("You did not win this one")
    if place == players - 1:
        return _("You finished last")
    return (
        _("You finished {place}").format(place=place_name(place, players).lower()) if place else _("You win!")
    )


def standing_name(result: Result, seat: int) -> str:
    if seat in result.frozen:
        return _("Frozen")
    return place_name(result.places.index(seat), len(result.scores)) if seat in result.places else "–"


def result_text(result: Result, names: Names) -> str:
    """How the deal ended for the player, as a headline."""
    winner = result.places[0]
    if result.instant_win:
        return instant_win_text(winner, result.instant_win, names)
    if PLAYER in result.frozen:
        return _("You were frozen")
    if PLAYER in result.places:
        return finish_text(result.places.index(PLAYER), len(result.scores))
    return _("{name} wins the deal").format(name=names[winner])


def match_result_text(match: Match, names: Names) -> str:
    winners = match.winners()
    if len(winners) > 1:
        return _("The match is shared")
    if winners == (PLAYER,):
        return _("You win the match!")
    return _("{name} wins the match").format(name=names[winners[0]])


def signed(points: float, decimals: int = 0) -> str:
    return f"{points:+.{decimals}f}".replace("-", "−") if round(points, decimals) else f"{0:.{decimals}f}"


def number_text(points: float, decimals: int = 0) -> str:
    return (
        signed(points, decimals)
        .removeprefix("+")
        .replace(".", _("{whole}.{tenths}").format(whole="", tenths=""))
    )


@cached_by_language
def points_text(points: int) -> str:
    return ngettext("{points} point", "{points} points", abs(points)).format(points=number_text(points))


def deal_count_text(count: int, length: int | None) -> str:
    return (_("Deal {count}") if length in (None, 1) else _("Deal {count} of {length}")).format(
        count=count, length=length
    )


def _month_name(day: date) -> str:
    return (
        *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
        *(_("August"), _("September"), _("October"), _("November"), _("December")),
    )[day.month - 1]


def month_text(day: date) -> str:
    return _("{month} {year}").format(month=_month_name(day), year=day.year).capitalize()


def date_text(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=_month_name(day), year=day.year)


def step_text(step: Step, names: Names) -> str:
    mine = step.seat == PLAYER
    if step.play is None:
        template = _("You passed") if mine else _("{name} passed")
    elif step.chops:
        template = _("You chopped with {play}") if mine else _("{name} chopped with {play}")
    else:
        template = _("You played {play}") if mine else _("{name} played {play}")
    return template.format(name=names[step.seat], play=play_phrase(step.play) if step.play else "")


def instant_win_text(seat: int, kind: str, names: Names) -> str:
    template = _("{reason}: you win at once") if seat == PLAYER else _("{reason}: {name} wins at once")
    return template.format(reason=instant_win_names()[kind], name=names[seat])


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)
