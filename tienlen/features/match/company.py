"""The part of New match that says who is at the table: the people, and the ready-made companies."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tienlen.bots.opponents import COMPANIES, Opponent, as_themself, company_near
from tienlen.features.match.cast import Cast
from tienlen.storage.settings import Setup
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.characters import company_names, style_line
from tienlen.ui.words.table import seat_names

_FACE = 62


class Company:
    """Made afresh for each frame. Seats beyond the table's size are kept, for when it grows."""

    def __init__(
        self, scene: Tableside, setup: Setup, change: Callable[[tuple[Opponent, ...]], None]
    ) -> None:
        self._scene, self._services = scene, scene.services
        self._opponents, self._change = setup.opponents, change
        self._seated = setup.opponents[: setup.rules.players - 1]

    def _open_cast(self, at: int) -> None:
        def pick(id: str) -> None:
            self._change(with_character(self._opponents, at, id))

        self._services.nav.push(Cast(self._services, self._seated[at], self._seated, pick))

    def draw_people(self, ui: Widgets, below: float) -> None:
        """Seat the opponents behind the rim, with their heads lower than `below`. Each is a button."""
        scene, canvas = self._scene, ui.canvas
        names = seat_names(self._seated, self._services.settings)[1:]
        for at, (x, height) in enumerate(scene.places(canvas, len(names), below)):
            id, opponent = f"seat{at + 1}", self._seated[at]
            is_lit = id in (ui.controls.hovered, ui.controls.focus)
            person = scene.seat(canvas, opponent.id, x, height, "pleased" if is_lit else "calm")
            whole = person.union(scene.name_plate(canvas, names[at], person, is_lit, opens=True))
            whole = whole.clip(0, below, canvas.rect.w, canvas.rect.h)
            state, about = ControlState(value=style_line(opponent.id)), _("Choose an opponent")
            action = partial(self._open_cast, at)
            ui.register(Control(id, whole, Role.BUTTON, names[at], state, action, description=about))

    def draw_choices(self, flow: Flow) -> None:
        rating = self._services.save.rating.estimate
        suggested = company_near(rating.value) if rating else None
        row = flow.space(_FACE + flow.canvas.line_height(styles.STRONG) + gaps.WIDE)
        for id, tile in zip(COMPANIES, cells(flow.ui, row, *[None] * 4, gap=gaps.MEDIUM), strict=True):
            self._draw_company(flow.ui, id, tile, id == suggested)

    def _draw_company(self, ui: Widgets, id: str, tile: FRect, is_suggested: bool) -> None:
        canvas, people, name = ui.canvas, COMPANIES[id], company_names()[id]
        is_chosen = people[: len(self._seated)] == self._seated
        hint = _("for you") if is_suggested else ""
        about = sentences(", ".join(each.name for each in people[: len(self._seated)]), hint)
        state, pick = ControlState(checked=is_chosen), partial(self._change, people)
        control = Control(f"company.{id}", tile, Role.RADIO_BUTTON, name, state, pick, description=about)
        ink = ui.surface(control, "chosen" if is_chosen else "plain")
        for at in (0, 2, 1):
            centre = tile.centerx + (at - 1) * _FACE * 0.86, tile.y + gaps.MEDIUM + _FACE / 2
            draw_portrait(canvas, people[at].id, centre, _FACE, "pleased" if is_chosen else "calm", theme.INK)
        middle = tile.centerx, tile.bottom - gaps.TIGHT - canvas.line_height(styles.STRONG) / 2 - gaps.HAIR
        canvas.text(
            f"{name} · {hint}" if hint else name, middle, styles.STRONG, ink, "centre", tile.w - gaps.SMALL
        )


def with_character(opponents: tuple[Opponent, ...], at: int, id: str) -> tuple[Opponent, ...]:
    """This character takes a seat. If they had another, whoever they displace takes that."""
    others = [opponents[at] if each.id == id else each for each in opponents]
    return (*others[:at], as_themself(id), *others[at + 1 :])
