"""A rule set as a tile: a few cards that mark its game, and its name."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tienlen.engine.cards import Card, parse_cards
from tienlen.engine.games import game_of
from tienlen.engine.options import Chops, Scoring, Suits
from tienlen.engine.rules import Rules
from tienlen.features.rules.sets import built_in_games
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.card_images import row_width
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title

_SMALL, _LARGE = 62, 88  # the heights of cards
_BADGE, _TILE_WIDTH, _TILE_HEIGHT = 34, 260, 84


def emblem(rules: Rules) -> tuple[Card, ...]:
    if rules.twos_low:
        return parse_cards("2S 3H 4C")
    if rules.suits is Suits.FOLLOW:
        return parse_cards("7H 8H 9H")
    if rules.scoring is Scoring.WINNER_TAKES_ALL:
        return parse_cards("AC AD AH")
    if rules.scoring.stops_at_first:
        return parse_cards("5C 9D KS")
    return parse_cards("2S 2D 2H" if rules.chops is Chops.SOUTHERN else "10S JH QC")


def _write_in(canvas: Canvas, text: str, room: FRect, style: TextStyle, ink: theme.Colour) -> None:
    """Write as many lines as fit, centred on the room's height. The last is cut short if it must be."""
    height, lines = canvas.line_height(style) * 0.9, canvas.lines(text, room.w, style)
    most = max(1, int(room.h // height))
    lines = (*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else lines
    for at, line in enumerate(lines):
        y = room.centery + (at - (len(lines) - 1) / 2) * height
        canvas.text(line, (room.x, y), style, ink, width=room.w)


def _draw_emblem(services: Services, tile: FRect, rules: Rules, height: float) -> FRect:
    """Returns the room that is left beside it."""
    services.display.cards.row(emblem(rules), tile.x + gaps.MEDIUM, tile.centery, height)
    left = tile.x + row_width(3, height) + 2 * gaps.MEDIUM
    return FRect(left, tile.y + gaps.HAIR, tile.right - left - gaps.SMALL, tile.h - gaps.TIGHT)


def _tile_id(shown: RuleSet) -> str:
    return "rules." + (shown.id or game_of(shown.rules))


def draw_sets(services: Services, flow: Flow, chosen: RuleSet, choose: Callable[[RuleSet], None]) -> None:
    """The player's sets and then the built-in games, as tiles to choose from."""
    sets, canvas = [*services.save.rule_sets, *built_in_games()], flow.canvas
    for each, tile in zip(
        sets, flow.grid(len(sets), _TILE_WIDTH, _TILE_HEIGHT / canvas.text_scale**0.5), strict=True
    ):
        id, title = _tile_id(each), set_title(each)
        state, about = ControlState(checked=id == _tile_id(chosen)), _("Your own rules") if each.id else ""
        control = Control(id, tile, Role.RADIO_BUTTON, title, state, partial(choose, each), description=about)
        ink = flow.ui.surface(control, "chosen" if state.checked else "plain")
        with canvas.unread():
            _write_in(canvas, title, _draw_emblem(services, tile, each.rules, _SMALL), styles.STRONG, ink)
        if each.id:  # the player's face marks it as theirs
            corner = tile.x + row_width(3, _SMALL), tile.centery + _SMALL / 2 - gaps.MEDIUM
            draw_portrait(canvas, services.settings.face, corner, _BADGE, "pleased")


def draw_rules_tile(services: Services, ui: Widgets, tile: FRect, shown: RuleSet, change: Action) -> None:
    """The rules that have been chosen, as a button that leads to the others."""
    canvas, title = ui.canvas, set_title(shown)
    ui.surface(Control("rules", tile, Role.BUTTON, _("Change the rules"), ControlState(value=title), change))
    with canvas.unread():
        room, line = _draw_emblem(services, tile, shown.rules, _LARGE), canvas.line_height(styles.HEADING)
        width = room.w - gaps.HUGE
        canvas.text(_("Rules"), (room.x, room.centery - line / 2), styles.CAPTION, theme.SOFT)
        canvas.text(title, (room.x, room.centery + line / 2), styles.HEADING, theme.GOLD_LIT, width=width)
        chevron(canvas, (tile.right - gaps.WIDE, tile.centery), 1, theme.TEXT)
