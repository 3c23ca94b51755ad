"""The part of New match that says who sits in each seat, and how they play."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import FRect

from tienlen.bots.levels import Level
from tienlen.bots.opponents import FIRST_OPPONENTS, Opponent, as_themself, opponents_near
from tienlen.features.match.cast import Cast
from tienlen.storage.settings import Setup
from tienlen.ui.kit import fields, gaps, styles, theme
from tienlen.ui.kit.canvas import centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.words.characters import spoken_rating, style_line, suggestion_note
from tienlen.ui.words.table import level_names, seat_names

_Everyone = Level | Literal["suggested"] | None
_PORTRAIT = 46


class SeatChoices:
    """Made afresh for each frame. Seats beyond the table's size are kept, for when it grows."""

    def __init__(
        self, services: Services, setup: Setup, change: Callable[[tuple[Opponent, ...]], None]
    ) -> None:
        self.services, self._opponents, self._change = services, setup.opponents, change
        self._seated = setup.opponents[: setup.rules.players - 1]
        rating = services.save.rating.estimate
        self._suggested = opponents_near(rating.value) if rating else FIRST_OPPONENTS

    def _everyone(self) -> _Everyone:
        if set(self._seated) == set(self._suggested[: len(self._seated)]):
            return "suggested"
        first = self._seated[0].level
        return first if all(each.bot == first for each in self._seated) else None

    def _set_everyone(self, choice: _Everyone) -> None:
        if choice == "suggested":
            self._change(self._suggested)
        elif choice:
            self._change(tuple(Opponent(each.id, choice) for each in self._opponents))

    def _set_level(self, at: int, level: Level | None) -> None:
        if level:
            opponents = self._opponents
            self._change((*opponents[:at], Opponent(opponents[at].id, level), *opponents[at + 1 :]))

    def _open_cast(self, at: int) -> None:
        def pick(id: str) -> None:
            self._change(with_character(self._opponents, at, id))

        self.services.nav.push(Cast(self.services, self._seated[at], self._seated, pick))

    def draw(self, flow: Flow) -> None:
        canvas = flow.canvas
        levels: dict[Level | None, str] = dict(level_names().items())
        everyone: dict[_Everyone, str] = {"suggested": _("Suggested")}
        everyone.update(levels.items())
        note = suggestion_note(self.services.save)
        flow.choice("everyone", _("Opponents"), everyone, self._everyone(), self._set_everyone, note)
        names = seat_names(self._opponents, self.services.settings)[1:]
        width = fields.choice_width(canvas, list(levels.values()))
        for at, (opponent, name) in enumerate(zip(self._seated, names, strict=False)):
            row = flow.space(2 * canvas.line_height() + 12)
            self._draw_seat(flow.ui, at, name, FRect(row.x, row.y, row.w - width - 8, row.h))
            picker = centred(row.right - width / 2, row.centery, width, canvas.text_size() + 25)
            level = None if opponent.in_character else opponent.level
            fields.choice(
                flow.ui, f"level{at + 1}", picker, levels, level, partial(self._set_level, at), name=name
            )
            flow.space(gaps.TIGHT)
        flow.space(gaps.SMALL)

    def _draw_seat(self, ui: Widgets, at: int, name: str, rect: FRect) -> None:
        canvas, opponent = ui.canvas, self._seated[at]
        rating, line = str(opponent.rating), style_line(opponent.id) if opponent.in_character else ""
        state, action = (
            ControlState(value=sentences(spoken_rating(rating), line)),
            partial(self._open_cast, at),
        )
        about = _("Choose an opponent")
        ui.surface(Control(f"seat{at + 1}", rect, Role.BUTTON, name, state, action, description=about))
        draw_portrait(canvas, opponent.id, (rect.x + 5 + _PORTRAIT / 2, rect.centery), _PORTRAIT)
        x, half = rect.x + _PORTRAIT + 14, canvas.line_height() / 2
        room = rect.right - 8 - x
        drawn = canvas.text(name, (x, rect.centery - half), styles.LABEL, width=room)
        if line and canvas.measure(line) <= room:
            canvas.text(rating, (drawn.right + 8, rect.centery - half), styles.CAPTION, theme.GOLD_LIT)
            canvas.text(line, (x, rect.centery + half + 1), styles.CAPTION, theme.SOFT)
        else:
            canvas.text(rating, (x, rect.centery + half + 1), styles.CAPTION, theme.GOLD_LIT)


def with_character(opponents: tuple[Opponent, ...], at: int, id: str) -> tuple[Opponent, ...]:
    """This character takes a seat as themself. If they had another, whoever they displace takes that."""
    others = [opponents[at] if each.id == id else each for each in opponents]
    return (*others[:at], as_themself(id), *others[at + 1 :])
