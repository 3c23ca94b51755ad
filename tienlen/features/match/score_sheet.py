"""A match's scores, a column a player and a row a deal."""

from functools import partial
from itertools import chain

from pygame import FRect

from tienlen.bots.opponents import Opponent
from tienlen.engine.match import Match, Result
from tienlen.engine.options import Scoring
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.finishers import expression_for, face_of
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.narration import standing_text
from tienlen.ui.words.payments import payment_lines, subtotal_line
from tienlen.ui.words.rules import instant_win_names, set_title
from tienlen.ui.words.table import Names, number_text, place_name, signed

_PER_PAGE = 10
_FACE, _PAYER_FACE, _LABEL, _ROW = 60, 36, 96, 30


class ScoreSheet(PagedPanel):
    """The totals stand at the top. One deal at a time is open, to say what its payments were for."""

    def __init__(
        self, services: Services, match: Match, names: Names, opponents: tuple[Opponent, ...], rules: RuleSet
    ) -> None:
        super().__init__(services)
        self.match, self.names, self.opponents = match, names, opponents
        self._rules = rules
        self.open_deal: int | None = match.played  # counted from 1

    def _toggle(self, count: int) -> None:
        self.open_deal = None if self.open_deal == count else count

    def _columns(self, ui: Widgets, row: FRect) -> list[FRect]:
        return cells(ui, row, _LABEL, *[None] * len(self.names), gap=gaps.SMALL)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        match = self.match
        with Sheet(ui, _("Scores"), max(780, 210 + 130 * len(self.names)), set_title(self._rules)) as sheet:
            self._draw_totals(sheet)
            sheet.pin()
            if not match.results:
                sheet.text(_("No deal has finished yet"), styles.CAPTION, theme.SOFT, align="centre")
            for back in self.page_of(len(match.results), _PER_PAGE):  # the latest first
                self._draw_deal(sheet, match.played - back, match.results[-1 - back])
            sheet.footer([self.back_button()], self.page_buttons())

    def _totals_text(self) -> str:
        match, players = self.match, len(self.names)
        return sentences(
            *(
                standing_text(
                    place_name(match.place(seat), players) if match.played else "",
                    self.names[seat],
                    match.totals[seat],
                )
                for seat in sorted(range(players), key=match.place)
            )
        )

    def _draw_totals(self, sheet: Flow) -> None:
        canvas, match = sheet.canvas, self.match
        rows = (
            sheet.space(_FACE + gaps.SMALL),
            *(sheet.space(canvas.line_height(style)) for style in (styles.TAG, styles.TITLE, styles.CAPTION)),
        )
        columns = zip(
            *(self._columns(sheet.ui, row.inflate(-2 * gaps.LARGE, 0)) for row in rows), strict=True
        )
        canvas.text(_("Total"), next(columns)[2].midleft, styles.STRONG)
        canvas.describe(self._totals_text(), rows[0].unionall(rows))
        for seat, (face, name, total, place) in enumerate(columns):
            standing = match.place(seat)
            colour = theme.GOLD if match.played and not standing else theme.TEXT
            look = expression_for(standing if match.played else None, len(self.names))
            draw_portrait(
                canvas, face_of(seat, self.opponents, self.services.settings), face.center, _FACE, look
            )
            canvas.text(self.names[seat], name.center, styles.TAG, align="centre", width=name.w)
            canvas.text(
                number_text(match.totals[seat]),
                total.center,
                styles.TITLE,
                colour,
                align="centre",
                width=total.w,
            )
            if match.played:
                label = place_name(standing, len(self.names))
                canvas.text(label, place.center, styles.CAPTION, theme.SOFT, align="centre")
        sheet.space(gaps.TIGHT)
        if len({match.place(seat) for seat in range(len(self.names))}) > len(set(match.totals)):
            sheet.text(
                _("On equal points, more deals won ranks higher."), styles.CAPTION, theme.SOFT, align="centre"
            )
            sheet.space(gaps.TIGHT)

    def _details(self, result: Result) -> dict[int, list[str]]:
        """The lines about each seat that has any."""
        details = {seat: payment_lines(result, seat, self.names) for seat in range(len(self.names))}
        if self.match.rules.scoring is Scoring.SOUTHERN:
            for seat, lines in details.items():
                lines += filter(None, [subtotal_line(result, seat, self.names)])
        return {seat: lines for seat, lines in details.items() if lines}

    def _note(self, result: Result) -> str:
        was_switched = any(not other.four_twos for other in self.match.results)
        switch = _("Four 2s on") if result.four_twos and was_switched else ""
        return instant_win_names().get(result.instant_win or "", switch)

    def _draw_deal(self, sheet: Flow, count: int, result: Result) -> None:
        name, details = _("Deal {count}").format(count=count), self._details(result)
        is_open = self.open_deal == count
        toggle = partial(self._toggle, count)
        scores = ", ".join(
            f"{self.names[seat]} {signed(points)}" for seat, points in enumerate(result.scores)
        )
        told = sentences(scores, self._note(result), *chain(*details.values()))
        frame = (
            sheet.item(f"deal{count}", name, toggle, checked=is_open, description=told, padding=gaps.TIGHT)
            if details
            else sheet.well(padding=gaps.TIGHT)
        )
        with frame as inner:
            row = inner.row(_ROW)
            self._draw_scores(inner.canvas, self._columns(inner.ui, row), name, result)
            if details:
                _draw_fold(inner.canvas, (row.right - 2, row.centery), is_open)
            note = inner.note(self._note(result), theme.GOLD)
            if not details:
                inner.canvas.describe(f"{name}: {told}", row.union(note), is_news=False)
            if is_open and details:
                for seat, lines in details.items():
                    self._draw_payer(inner, seat, lines)
                inner.space(gaps.TIGHT)

    def _draw_payer(self, flow: Flow, seat: int, lines: list[str]) -> None:
        flow.space()
        face, words = flow.split(_PAYER_FACE, None, gap=gaps.MEDIUM)
        room = face.row(_PAYER_FACE)
        draw_portrait(flow.canvas, face_of(seat, self.opponents, self.services.settings), room.center, room.h)
        words.space()
        for line in lines:
            words.text(line)

    def _draw_scores(self, canvas: Canvas, columns: list[FRect], name: str, result: Result) -> None:
        canvas.text(name, columns[0].midleft, styles.CAPTION, theme.SOFT, width=columns[0].w)
        for seat, cell in enumerate(columns[1:]):
            won = seat == result.places[0]
            colour = theme.GOLD if won else theme.TEXT
            drawn = canvas.text(
                signed(result.scores[seat]), cell.center, styles.STRONG, colour, align="centre"
            )
            if won:
                canvas.box(drawn.inflate(gaps.WIDE, gaps.SMALL), theme.CLEAR, gaps.CARD_CORNER, theme.GOLD)


def _draw_fold(canvas: Canvas, at: tuple[float, float], is_open: bool) -> None:
    x, y = at
    if is_open:
        canvas.line([(x - 6, y - 3), (x, y + 3), (x + 6, y - 3)], theme.GOLD)
    else:
        chevron(canvas, at, 1, theme.GOLD)
