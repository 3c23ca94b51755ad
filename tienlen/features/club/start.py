"""Before a season: the player's first table, and the choice of rules."""

from collections.abc import Callable

import pygame

from tienlen.engine.games import HOUSE, game_of, game_rules
from tienlen.features.club.cabinet import Cabinet
from tienlen.features.club.cover import PLACE
from tienlen.features.club.how_it_works import HowTheClubWorks
from tienlen.features.club.mode import begin_season, for_four
from tienlen.features.club.season import next_number, next_seats
from tienlen.features.club.words import member_name, season_text, table_name
from tienlen.features.rules.door import draw_sets
from tienlen.storage.club import SEATS, YOU
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside


class SeasonStart(Tableside):
    place = PLACE

    def __init__(self, services: Services, then: Callable[[], None]) -> None:
        super().__init__(services)
        save, self._then = services.save, then
        usual = save.club.season.rule_set if save.club.season else save.current_rules
        own = save.rule_set(usual.id)
        is_listed = not usual.id and game_of(usual.rules) != HOUSE
        self.chosen = own or RuleSet(game_rules(game_of(usual.rules) if is_listed else "standard"))

    def cloth_height(self, canvas: Canvas) -> float:
        return 400 + 200 * (canvas.text_scale - 1)

    def _choose(self, chosen: RuleSet) -> None:
        self.chosen = chosen

    def _start(self) -> None:
        begin_season(self.services.store, self.chosen)
        self.back()
        self._then()

    def _explain(self) -> None:
        self.nav.push(HowTheClubWorks(self.services, for_four(self.services.save, self.chosen)))

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        services, club = self.services, self.services.save.club
        title, seats = self.write_title(canvas, _("The club")), next_seats(club)
        table = seats.index(YOU) // SEATS
        others = [member for member in seats[table * SEATS : (table + 1) * SEATS] if member != YOU]
        for member, spot in zip(others, self.places(canvas, len(others), title.bottom), strict=True):
            self.name_plate(
                canvas, member_name(member, services.settings), self.seat(canvas, member, *spot, "pleased")
            )
        links = [
            self.back_button(),
            Button("trophies", _("Trophies"), lambda: self.nav.push(Cabinet(services)), "flat", pygame.K_t),
            Button("how", _("How it works"), self._explain, "flat", pygame.K_F1),
        ]
        with self.cloth(
            ui, links, [Button("start", _("Start the season"), self._start, "gold", pygame.K_RETURN)]
        ) as flow:
            line = _(
                "{season}: seven evenings of four deals, then a final. You start at the {table}. Which rules?"
            )
            text = line.format(season=season_text(next_number(club)), table=table_name(table).lower())
            flow.text(text, styles.LABEL, align="centre")
            flow.space(gaps.MEDIUM)
            draw_sets(services, flow, self.chosen, self._choose)
