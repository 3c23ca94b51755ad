"""The player's hand on screen: how its cards are lit, the keyboard's marker, and where to drop them."""

from collections.abc import Sequence
from functools import partial

from tienlen.engine.cards import Card
from tienlen.player import PLAYER
from tienlen.ui.card_images import Highlight
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, Controls, ControlState, Role
from tienlen.ui.language import _, cached_by_language
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.gestures import Gestures
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.sprites import Target
from tienlen.ui.words.spoken import spoken_card

_MOSTLY_DEALT = 0.75
_CURSOR, _ARROW = 34, ((-7, 3), (0, -5), (7, 3))
_LIT = 36  # the opacity of the gold that fills the drop zone


def hand_targets(layout: Layout, commands: Commands, gestures: Gestures) -> list[Target]:
    """From left to right."""
    spots = zip(commands.hand.held, gestures.poses(layout), _highlights(commands), strict=True)
    return [
        Target(held, PLAYER, held.card, pose, highlight, follows_pointer=gestures.is_carried(held))
        for held, pose, highlight in spots
    ]


def _highlights(commands: Commands) -> list[Highlight]:
    director = commands.director
    if commands.awaits_player and (director.moment != "dealing" or director.progress >= _MOSTLY_DEALT):
        return commands.turn.highlights()
    alike: Highlight = "dim" if director.moment == "auto_pass" else "plain"
    return [alike] * len(commands.hand.held)


def register_hand(
    controls: Controls,
    targets: Sequence[Target],
    raised: Sequence[bool],
    gestures: Gestures | None = None,
) -> None:
    """The gestures read the mouse and the arrows themselves, so the cards take neither from the kit."""
    if not targets:
        return
    cards, rects = [target.card for target in targets if target.card], [each.pose.rect for each in targets]
    controls.add(Control("hand", rects[0].unionall(rects), Role.LIST, _("Your cards"), ControlState(), None))
    has_raised = any(raised)
    for at, card in enumerate(cards):
        light = targets[at].highlight
        # By the card and not its spot, so that a reader notices when another comes under the cursor.
        id = f"card.{card}" + "+" * cards[:at].count(card)
        controls.add(
            Control(
                id,
                rects[at],
                Role.LIST_ITEM,
                _card_name(card, raised[at], light, has_raised),
                ControlState(light != "dim", raised[at]),
                partial(gestures.toggle, at) if gestures else None,
                part_of="hand",
                takes_mouse=False,
                take_cursor=partial(gestures.point_at, at) if gestures else None,
            )
        )
        if gestures and at == gestures.cursor:
            controls.cursor = id


@cached_by_language
def _card_name(card: Card, is_raised: bool, light: Highlight, has_raised: bool) -> str:
    misfit = _("does not fit") if has_raised else _("not playable")
    fit = _("playable") if light == "glow" else misfit if light == "dim" else ""
    return ", ".join(filter(None, (spoken_card(card), _("raised") if is_raised else "", fit)))


def draw_cursor(canvas: Canvas, layout: Layout, gestures: Gestures) -> None:
    if gestures.cursor is not None:
        pose = gestures.poses(layout)[gestures.cursor]
        x, y = pose.x - pose.height * 0.22 - pose.angle * 0.6, pose.y + pose.height * 0.2
        canvas.disc((x, y), _CURSOR, theme.INK, theme.GOLD, gaps.STROKE)
        canvas.line([(x + across, y + down) for across, down in _ARROW], theme.GOLD, gaps.BOLD_STROKE)


def draw_drop_zone(canvas: Canvas, layout: Layout, commands: Commands, gestures: Gestures) -> None:
    """Outlined while a legal play is being carried, and lit once letting go would make it."""
    if gestures.mode == "carry" and commands.would_play:
        if gestures.is_over_table:
            canvas.box(layout.drop_zone, (*theme.GOLD[:3], _LIT), gaps.WIDE, theme.GOLD, gaps.BOLD_STROKE)
        else:
            canvas.box(layout.drop_zone, theme.CLEAR, gaps.WIDE, theme.LINE, gaps.STROKE)
