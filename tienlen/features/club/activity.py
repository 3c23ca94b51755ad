"""The player's table on a club evening, or in the final."""

from tienlen.features.club.end import TABLE_PLACES, EveningEnd
from tienlen.features.club.memories import remark_before_deal
from tienlen.features.club.other_tables import OtherTables
from tienlen.features.club.season import FINAL, Sitting, finishing_order
from tienlen.features.club.words import table_name
from tienlen.features.match.door import ScoredDeals
from tienlen.play.match_session import MatchSession
from tienlen.player import PLAYER
from tienlen.storage.club import SEATS, Season
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.words.table import place_name, points_text


class ClubMatch(ScoredDeals):
    def __init__(
        self, services: Services, session: MatchSession, season: Season, sitting: Sitting, others: OtherTables
    ) -> None:
        """`season` is as it stood when the player sat down."""
        super().__init__(services, session)
        self._season, self.sitting, self._others = season, sitting, others
        self.place = TABLE_PLACES[sitting.table]

    def title(self) -> str:
        return table_name(self.sitting.table) + " · " + super().title()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._others.work(gives_way=self.session.is_computers_turn)

    def greeting(self) -> tuple[int, str] | None:
        services, record = self.services, self.services.save.club
        remark = remark_before_deal(
            record, record.season or self._season, self.sitting, self.session.match.played
        )
        if remark is None:
            return None
        return self.sitting.members.index(remark.speaker), remark.text(
            services.prefs.language, services.settings
        )

    def standing_line(self) -> str:
        """The gap to the leader or, for the leader, to the next."""
        match = self.session.match
        order = finishing_order(self._season, self.sitting, match)
        own = order.index(PLAYER)
        rival = order[0 if own else 1]
        gap = abs(match.totals[rival] - match.totals[PLAYER])
        if not gap:
            text = _("Tonight you are {place}, level on points with {name}")
        elif own:
            text = _("Tonight you are {place}, {points} behind {name}")
        else:
            text = _("Tonight you are {place}, {points} ahead of {name}")
        return text.format(
            place=place_name(own, SEATS).lower(), points=points_text(gap), name=self.names[rival]
        )

    def finish_label(self) -> str:
        return _("Final scores") if self.sitting.table == FINAL else _("Tonight’s result")

    def finish(self) -> None:
        self.leave()
        end = EveningEnd(self.services, self._season, self.sitting, self.session.match, self._others)
        self.services.nav.push(end)
