"""The roll of honour: every season's champion, the latest first."""

from itertools import zip_longest

from pygame import FRect

from tienlen.features.club.cover import PLACE
from tienlen.features.club.season import FINAL
from tienlen.features.club.words import member_face, member_name, rank_text, season_text
from tienlen.storage.club import YOU, Honour
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.prizes import draw_cup
from tienlen.ui.scene import PagedPanel, StagePanel

_PER_PAGE, _ACROSS = 9, 3
_FACE, _CUP, _LEAST_WIDTH, _HEIGHT = 88, 42, 270, 104


class RollOfHonour(PagedPanel, StagePanel):
    place = PLACE

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        honours = self.services.save.club.honours[::-1]
        with StageSheet(ui, _("Roll of honour"), _("The club’s champions") if honours else "") as sheet:
            shown = self.page_of(len(honours), _PER_PAGE)
            if not honours:
                write_empty_list(
                    sheet, "tam", _("No champion yet"), _("The first name goes up after the final at Tết.")
                )
            for first in shown[::_ACROSS]:
                plaques = sheet.grid(_ACROSS, _LEAST_WIDTH, _HEIGHT / canvas.text_scale**0.5)
                for plaque, honour in zip_longest(plaques, honours[first : first + _ACROSS]):
                    if honour:
                        self._draw_plaque(ui, plaque, honour)
                    else:
                        canvas.box(plaque, theme.CLEAR, gaps.CARD_CORNER, theme.HAIRLINE)
            sheet.footer([self.back_button()], self.page_buttons())

    def _draw_plaque(self, ui: Widgets, plaque: FRect, honour: Honour) -> None:
        canvas, settings, is_own = ui.canvas, self.services.settings, honour.champion == YOU
        canvas.box(
            plaque, theme.BANNER, gaps.CARD_CORNER, *(theme.GOLD, gaps.STROKE) if is_own else (theme.TRIM, 1)
        )
        x = plaque.x + gaps.SMALL + _FACE / 2
        draw_portrait(
            canvas, member_face(honour.champion, settings), (x, plaque.centery), _FACE, "joyful", theme.GOLD
        )
        draw_cup(canvas, FINAL, (x + _FACE / 2 - gaps.SMALL, plaque.centery + _FACE / 2), _CUP)
        left, line = x + _FACE / 2 + gaps.WIDE, canvas.line_height()
        width = plaque.right - left - gaps.SMALL
        own = "" if is_own else _("You: {place}").format(place=rank_text(honour.place))
        name = _("You") if is_own else member_name(honour.champion, settings)
        words = Flow(
            ui,
            left,
            plaque.centery - (canvas.line_height(styles.HEADING) + line * (1 + bool(own))) / 2,
            width,
        )
        with canvas.read_together():
            words.note(season_text(honour.season), theme.ON_BANNER)
            words.text(name, styles.HEADING, theme.GOLD_LIT)
            words.note(own, theme.ON_BANNER)
