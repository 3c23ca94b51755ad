"""How Home draws its tiles, its gold button and the player's badge."""

from collections.abc import Sequence

from pygame import FRect

from tienlen.features.home.entries import Invitation, Tile, TileGroup
from tienlen.storage.save import Save
from tienlen.ui.covers import draw_illustration
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.kit.buttons import button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import all_keys
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scenery import Scenery

_COMPANY_FACE, _COMPANY_WIDTH = 52, 140  # one face, and the most that they all take
_OWN_FACE, _LONGEST_NAME = 60, 300
_GOLD_WIDTH = 390  # at least


def tile_words_height(canvas: Canvas, width: float, tiles: Sequence[Tile | TileGroup]) -> float:
    room = width - 2 * gaps.LARGE
    line = max(canvas.paragraph_height(tile.cover.line, room, styles.CAPTION) for tile in tiles)
    return canvas.line_height(styles.HEADING) + line + 2 * gaps.SMALL + gaps.TIGHT


def draw_tile(
    ui: Widgets, scenery: Scenery, tile: Tile | TileGroup, rect: FRect, words_height: float, action: Action
) -> None:
    canvas, is_lit = ui.canvas, ui.controls.hovered == tile.id
    canvas.box(rect, theme.BUTTON if is_lit else theme.PANEL, gaps.CARD_CORNER)
    picture = FRect(rect.x, rect.y, rect.w, rect.h - words_height)
    draw_illustration(canvas, scenery, tile.cover.illustration, picture, gaps.CARD_CORNER)
    canvas.box(rect, theme.CLEAR, gaps.CARD_CORNER, *(theme.GOLD, gaps.HAIR) if is_lit else (theme.TRIM, 1))
    words = Flow(ui, rect.x + gaps.LARGE, picture.bottom + gaps.SMALL, rect.w - 2 * gaps.LARGE)
    words.text(tile.label, styles.HEADING)
    words.note(tile.cover.line)
    if isinstance(tile, TileGroup):
        keys, about = all_keys(()), sentences(tile.cover.line, ", ".join(each.label for each in tile.tiles))
    else:
        keys, about = all_keys(tile.key), tile.cover.line
    control = Control(
        tile.id, rect, Role.BUTTON, tile.label, ControlState(), action, description=about, keys=keys
    )
    ui.register(control, gaps.CARD_CORNER)


def invitation_height(canvas: Canvas) -> float:
    return canvas.line_height(styles.TITLE) + canvas.line_height(styles.NOTICE) + gaps.WIDE + gaps.TIGHT


def draw_invitation(ui: Widgets, invitation: Invitation, row: FRect) -> float:
    """Draw the gold button and the quiet ones beside it. Returns where they end."""
    canvas, (button, company, others) = ui.canvas, invitation
    names = ", ".join(each.name for each in company)
    faces = min(_COMPANY_WIDTH, _COMPANY_FACE * len(company))
    around = faces + 2 * gaps.WIDE + gaps.LARGE
    most = row.w - around - sum(other.width(canvas) + gaps.LARGE for other in others)
    note = f"{button.note} · {names}"
    if canvas.measure(note, styles.NOTICE) > min(most, canvas.grown(_GOLD_WIDTH)):
        note = button.note  # the faces still show who is there
    room = max(canvas.measure(note, styles.NOTICE), canvas.measure(button.label, styles.TITLE))
    rect = FRect(row.topleft, (max(_GOLD_WIDTH, min(most, room) + around), row.h))
    about, keys = sentences(button.note, names), all_keys(button.key)
    control = Control(
        button.id,
        rect,
        Role.BUTTON,
        button.label,
        ControlState(),
        button.action,
        description=about,
        keys=keys,
    )
    # A dark rim sets it off from lit windows and sunsets.
    canvas.box(rect.inflate(gaps.SMALL, gaps.SMALL), theme.GLASS, gaps.CARD_CORNER + gaps.TIGHT)
    ink = ui.surface(control, "gold", gaps.CARD_CORNER)
    x, middle = rect.x + gaps.WIDE, rect.centery - gaps.HAIR
    canvas.text(button.label, (x, middle - canvas.line_height(styles.NOTICE) / 2), styles.TITLE, ink)
    at = x, middle + canvas.line_height(styles.TITLE) / 2
    canvas.text(note, at, styles.NOTICE, theme.ON_GOLD, width=rect.w - around)
    step = (faces - _COMPANY_FACE) / max(1, len(company) - 1)
    for place, opponent in enumerate(reversed(company)):
        centre = rect.right - gaps.LARGE - _COMPANY_FACE / 2 - place * step, middle
        draw_portrait(canvas, opponent.id, centre, _COMPANY_FACE, "pleased", theme.ON_GOLD)
    for other in others:
        rect = FRect(rect.right + gaps.MEDIUM, 0, other.width(canvas) + gaps.TIGHT, button_height(canvas))
        rect.centery = row.centery
        ui.button(other, rect)
    return rect.right


def draw_badge(ui: Widgets, save: Save, top_right: tuple[float, float], action: Action) -> None:
    """The player's face, name and win count, as one button."""
    canvas, name = ui.canvas, isolated(save.settings.name) or _("You")
    wins = ngettext("{count} win", "{count} wins", save.wins).format(count=save.wins)
    name_width = min(_LONGEST_NAME, canvas.measure(name, styles.STRONG))
    room, face = max(name_width, canvas.measure(wins, styles.TAG)), canvas.grown(_OWN_FACE)
    rect = FRect(0, 0, gaps.WIDE + room + gaps.MEDIUM + face + gaps.TIGHT, face + gaps.SMALL)
    rect.topright, is_lit = top_right, ui.controls.hovered == "profile"
    canvas.box(
        rect, theme.BUTTON if is_lit else theme.GLASS, rect.h / 2, theme.GOLD if is_lit else theme.TRIM
    )
    x, half = rect.x + gaps.WIDE + room, canvas.line_height() / 2
    canvas.text(name, (x, rect.centery - half), styles.STRONG, align="right", width=room)
    canvas.text(wins, (x, rect.centery + half), styles.TAG, theme.GOLD, align="right")
    draw_portrait(canvas, save.settings.face, (rect.right - rect.h / 2, rect.centery), face, ring=theme.GOLD)
    about = _("Change your face and name")
    control = Control(
        "profile", rect, Role.BUTTON, f"{name}, {wins}", ControlState(), action, description=about
    )
    ui.register(control, rect.h / 2)
