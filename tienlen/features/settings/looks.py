"""The page of Settings on which the player chooses their table's place, felt and card backs."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect, Surface

from tienlen.engine.cards import parse_cards
from tienlen.features.journey.door import place_names, unearned_keepsakes, unreached_places
from tienlen.ui.art.backs import card_back
from tienlen.ui.art.felt import felt
from tienlen.ui.art.scenery.backdrops import postcard
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.card_images import Picture, row_width
from tienlen.ui.covers import rounded
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.swatches import swatches
from tienlen.ui.language import _
from tienlen.ui.scenery import own_place
from tienlen.ui.services import Services
from tienlen.ui.words.looks import back_names, felt_names

Size = tuple[int, int]
_SAMPLE, _SAMPLE_CARD, _SAMPLE_HEIGHT = parse_cards("JS QC KD AH"), 104, 140
_PLACE_ASPECT, _FELT_ASPECT = 1.5, 1


def draw_looks(flow: Flow, services: Services) -> None:
    settings, record = services.settings, services.save.journey
    unearned, place = unearned_keepsakes(record), own_place(settings)

    def choose(
        flow: Flow,
        setting: str,
        label: str,
        names: Mapping[str, str],
        value: str,
        paint: Callable[[Size, str], Surface],
        aspect: float,
        barred: tuple[str, ...] = (),
    ) -> None:
        """Keepsakes that the journey has yet to give are left out."""
        shown = {id: name for id, name in names.items() if id == value or (setting, id) not in unearned}
        draw, note = partial(_draw_swatch, flow.canvas, services, paint), _("The journey opens more")
        pick = partial(_pick, services, setting)
        swatches(flow, setting, label, shown, value, pick, draw, aspect, barred, note if barred else "")

    barred = tuple(each for each in unreached_places(record) if each != place)
    choose(flow, "place", _("Place"), place_names(), place, _place, _PLACE_ASPECT, barred)
    left, right = flow.split(None, None, gap=gaps.HUGE)
    choose(left, "felt", _("Felt"), felt_names(), settings.felt, felt, _FELT_ASPECT)
    choose(left, "card_back", _("Card backs"), back_names(), settings.card_back, card_back, CARD_ASPECT)
    _draw_sample(right.canvas, services, right.space(_SAMPLE_HEIGHT))
    right.space(gaps.MEDIUM)
    label, note = _("Four-colour deck"), _("Green clubs and blue diamonds.")
    right.switch("four_colour", label, settings.four_colour, partial(_pick, services, "four_colour"), note)


def _pick(services: Services, setting: str, value: object) -> None:
    services.prefs.change(**{setting: value})


def _place(size: Size, place: str) -> Surface:
    return postcard(place, size)


def _swatch(paint: Callable[[Size, str], Surface], size: Size, style: str, radius: int) -> Surface:
    return rounded(paint(size, style), radius)


def _draw_swatch(
    canvas: Canvas, services: Services, paint: Callable[[Size, str], Surface], style: str, rect: FRect
) -> None:
    size = canvas.px(rect.w), canvas.px(rect.h)
    if picture := services.scenery.small_picture(canvas, _swatch, paint, size, style, canvas.px(gaps.SMALL)):
        canvas.image(picture, rect.center)


def _draw_sample(canvas: Canvas, services: Services, rect: FRect) -> None:
    """The sheet hides nearly all of the table, so a corner of it is shown here."""
    cards, back_width = services.display.cards, _SAMPLE_CARD * CARD_ASPECT
    _draw_swatch(canvas, services, felt, services.settings.felt, rect)
    canvas.box(rect, theme.CLEAR, gaps.SMALL, theme.TRIM)
    left = rect.centerx - (row_width(len(_SAMPLE), _SAMPLE_CARD, gaps.HUGE) + gaps.LARGE + back_width) / 2
    with canvas.unread():
        shown = cards.row(_SAMPLE, left, rect.centery, _SAMPLE_CARD, gaps.HUGE)
    canvas.image(
        cards.get(Picture(None, _SAMPLE_CARD)), (shown.right + gaps.LARGE + back_width / 2, rect.centery)
    )
