"""The end of the player's table: who moves, the season points, and any cup."""

from itertools import pairwise

import pygame
from pygame import Event

from tienlen.engine.match import Match
from tienlen.features.club.other_tables import OtherTables
from tienlen.features.club.season import (
    FINAL,
    SMALL,
    TOP,
    Sitting,
    finalists,
    finishing_order,
    has_reached_final,
    season_points,
    table_after,
)
from tienlen.features.club.words import cup_name, evening_text, member_face, member_name, table_name
from tienlen.features.review.door import PastDeals
from tienlen.player import PLAYER
from tienlen.storage.club import EVENINGS, SEATS, YOU, Season
from tienlen.ui import timing
from tienlen.ui.celebration import Celebration
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.portraits import Expression
from tienlen.ui.prizes import draw_cup
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.table import place_name, points_text

TABLE_PLACES = "hoi_an", "sai_gon", "home", "tet"  # by table, and the final's
_CUP = 150
_LOOKS: tuple[Expression, ...] = "joyful", "pleased", "calm", "glum"


class EveningEnd(Tableside):
    def __init__(
        self, services: Services, season: Season, sitting: Sitting, match: Match, others: OtherTables
    ) -> None:
        super().__init__(services)
        self._season, self._sitting, self._match, self._others = season, sitting, match, others
        self._order = finishing_order(season, sitting, match)
        self._own = self._order.index(PLAYER)
        self._celebration = None if self._own else Celebration(services)
        self.place, self._age = TABLE_PLACES[sitting.table], 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._celebration and self._celebration.is_busy)

    def update(self, seconds: float) -> None:
        self._age += seconds
        before = self._headline()
        self._others.work()
        if self._headline() != before:
            self.services.display.redraw()
        if self._celebration:
            self._celebration.update(seconds)

    def event(self, event: Event) -> None:
        """At first it ignores keys that were meant for the last deal's result."""
        if self._age >= timing.RESULT_IGNORES_KEYS or event.type != pygame.KEYDOWN:
            super().event(event)

    def cloth_height(self, canvas: Canvas) -> float:
        return 410 + 80 * (canvas.text_scale - 1)

    def _name_at(self, place: int) -> str:
        return member_name(self._sitting.members[self._order[place]], self.services.settings)

    def _headline(self) -> str:
        table, after = self._sitting.table, table_after(self._sitting.table, self._own)
        if table == FINAL and self._own:
            return _("{name} takes the title").format(name=self._name_at(0))
        if table == FINAL:
            return _("You are the club’s champion!")
        if len(self._season.evenings) == EVENINGS - 1:
            season = self.services.save.club.season
            if season and has_reached_final(season) and YOU in finalists(season):
                return _("You are in the final!")
            text = _("Next season, the {table}")
        elif after != table:
            text = _("You move up to the {table}!") if after < table else _("You move down to the {table}")
        else:
            text = _("You stay at the {table}") if self._own else _("You win the {table}!")
        return text.format(table=table_name(after).lower())

    def _others_text(self) -> str:
        """What became of the winner and the last, when the player is not the winner."""
        table, last = self._sitting.table, SEATS - 1
        if table == FINAL:
            return _("Everyone keeps their seat for next season.")
        won = _("{name} takes the gold cup.") if table == TOP else _("{name} takes the cup and moves up.")
        falls = table != SMALL and self._own != last
        down = _("{name} moves down.").format(name=self._name_at(last)) if falls else ""
        return sentences(won.format(name=self._name_at(0)), down)

    def _cup_text(self) -> str:
        club, table = self.services.save.club, self._sitting.table
        times = (*club.cups, club.titles)[table]
        if times <= 1:
            return _("{cup} is yours").format(cup=cup_name(table))
        text = ngettext("{cup} is yours again: {count} win", "{cup} is yours again: {count} wins", times)
        return text.format(cup=cup_name(table), count=times)

    def _tie_text(self) -> str:
        """How equal points were told apart: the player's, or else the highest."""
        match = self._match
        ties = [pair for pair in pairwise(self._order) if match.totals[pair[0]] == match.totals[pair[1]]]
        if not ties:
            return ""
        one, other = min(ties, key=lambda pair: PLAYER not in pair)
        if match.firsts[one] != match.firsts[other]:
            return _("On equal points, more deals won ranks higher.")
        if match.results[-1].scores[one] != match.results[-1].scores[other]:
            return _("With equal points and wins, the better last deal ranks higher.")
        return _("With nothing else between them, the season’s standings decide.")

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        services, sitting = self.services, self._sitting
        if self._celebration:
            self._celebration.draw_fireworks(canvas)
        is_final = sitting.table == FINAL
        title = self.write_title(
            canvas, table_name(FINAL) if is_final else evening_text(len(self._season.evenings) + 1)
        )
        places = self.places(canvas, SEATS, title.bottom)
        with canvas.unread():  # each is named with their result
            for seat, spot, look in zip(self._order, places, _LOOKS, strict=True):
                member = sitting.members[seat]
                person = self.seat(canvas, member_face(member, services.settings), *spot, look)
                self.name_plate(canvas, member_name(member, services.settings), person, is_lit=member == YOU)
        review = Button("review", _("Review"), lambda: self.nav.push(PastDeals(services)), key=pygame.K_r)
        onward = Button("next", _("To the club"), self.back, "gold", pygame.K_RETURN)
        with self.cloth(
            ui, [review], [onward], SEATS * (places[1][0] - places[0][0]) / canvas.text_scale
        ) as flow:
            for place, column in enumerate(flow.split(*[None] * SEATS, gap=0)):
                self._write_result(column, place)
            flow.space(gaps.MEDIUM if self._celebration else gaps.HUGE)
            self._write_outcome(flow)
        if self._celebration:
            self._celebration.draw_over(canvas)

    def _write_result(self, flow: Flow, place: int) -> None:
        table, seat = self._sitting.table, self._order[place]
        colour = theme.GOLD_LIT if seat == PLAYER else theme.TEXT
        with flow.canvas.read_together(member_name(self._sitting.members[seat], self.services.settings)):
            result = place_name(place, SEATS) + " · " + points_text(self._match.totals[seat])
            flow.text(result, styles.STRONG, colour, "centre")
            if table != FINAL:
                gain = _("+{count} for the season").format(count=season_points(table, place))
                flow.text(gain, styles.CAPTION, theme.SOFT, "centre")

    def _write_outcome(self, flow: Flow) -> None:
        canvas, headline, tie = flow.canvas, self._headline(), self._tie_text()
        if self._own:
            flow.text(headline, styles.BANNER, align="centre")
            flow.text(self._others_text(), styles.LEAD, align="centre")
            flow.space()
            flow.text(tie, styles.CAPTION, theme.SOFT, "centre")
            return
        lines = (
            (headline, styles.BANNER, theme.GOLD_LIT),
            (self._cup_text(), styles.LEAD, theme.TEXT),
            (tie, styles.CAPTION, theme.SOFT),
        )
        room, beside = flow.space(_CUP), _CUP + gaps.WIDE
        width = min(
            room.w - beside, max(canvas.measure(text, style) for text, style, _ink in lines) + gaps.HAIR
        )
        x = room.centerx - (beside + width) / 2
        draw_cup(canvas, self._sitting.table, (x + _CUP / 2, room.bottom), _CUP)
        height = sum(canvas.paragraph_height(text, width, style) for text, style, _ink in lines)
        words = Flow(flow.ui, x + beside, max(room.y, room.centery - height / 2), width)
        for line in lines:
            words.text(*line)
        flow.space(max(0, words.y - flow.y))
