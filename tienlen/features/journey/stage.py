"""The shape of a journey screen: a place with its title, the route under it, and a card at the foot."""

from typing import NamedTuple

from pygame import FRect, Surface

from tienlen.features.journey.route import Stop
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.stage import write_screen_title
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services

_EDGE, _WIDEST, _PADDING = 14, 1400, 16
_ROUTE, _GOALS_WIDTH, _USUAL_VISTA = 52, 540, 400
_CARD = (2, 6, 10, 130)  # it takes its tint from the place


class Stage(NamedTuple):
    vista: float  # its height
    route: FRect
    card: FRect
    heading: FRect  # these three are inside the card
    people: FRect
    goals: FRect  # with a row of buttons at its foot


def goal_height(canvas: Canvas) -> float:
    return canvas.line_height(styles.BODY) + 4


def stage_for(canvas: Canvas) -> Stage:
    rect = canvas.rect
    heading, body = canvas.line_height(styles.BODY) + 10, 3 * goal_height(canvas) + 10 + button_height(canvas)
    card = FRect(0, 0, min(canvas.grown(_WIDEST), rect.w - 4 * _EDGE), heading + body + 2 * _PADDING)
    route = FRect(0, 0, card.w, canvas.line_height() + _ROUTE)
    vista = min(rect.h - _EDGE - card.h - route.h + 4, rect.w * 0.44)
    route.midtop = rect.centerx, vista - 10
    card.midtop = rect.centerx, route.bottom + 6
    inside = card.inflate(-3 * _PADDING, -2 * _PADDING)
    goals = FRect(0, 0, min(canvas.grown(_GOALS_WIDTH), inside.w * 0.47), body)
    goals.bottomright = inside.bottomright
    people = FRect(inside.x, goals.y, inside.w - goals.w - gaps.WIDE, body)
    return Stage(
        vista,
        route,
        card,
        FRect(inside.x, inside.y - gaps.TIGHT, inside.w, heading - gaps.TIGHT),
        people,
        goals,
    )


def title_drop(stage: Stage) -> float:
    """How far the title moves down in a tall window."""
    return max(0, stage.vista - _USUAL_VISTA) / 8


class StageScene(Scene):
    def __init__(self, services: Services, stop: Stop) -> None:
        super().__init__(services)
        self.stop = stop

    def backdrop(self, canvas: Canvas) -> Surface:
        return self.services.scenery.vista(canvas, self.stop.id, stage_for(canvas).vista)

    def draw_stage(self, canvas: Canvas, above: str, title: str, below: str) -> Stage:
        stage, self.controls.title = stage_for(canvas), _("Journey")
        top = gaps.WIDE + title_drop(stage)
        write_screen_title(canvas, (stage.heading.x, top), title, below, above)
        canvas.box(stage.card, _CARD, gaps.SHEET_CORNER, theme.TRIM)
        return stage
