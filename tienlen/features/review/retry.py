"""Playing on from a move in Review. It keeps no score."""

from tienlen.engine.match import Result
from tienlen.play.deal_session import DealSession
from tienlen.player import PLAYER
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending
from tienlen.ui.words.table import points_text, result_text


class Retry(Activity):
    def __init__(self, services: Services, session: DealSession, original_points: int | None) -> None:
        super().__init__(services, session)
        self._original_points = original_points

    def title(self) -> str:
        return _("Trying again: this does not count")

    def ending(self) -> Scene:
        result = Result.of(self.session.deal, 0)
        now = points_text(result.scores[PLAYER])
        if self._original_points is None:
            text = _("This try: {now}. Your statistics are unchanged.").format(now=now)
        else:
            text = _("This try: {now}. The real deal: {before}. Your statistics are unchanged.").format(
                now=now, before=points_text(self._original_points)
            )
        return Ending(self, result_text(result, self.names), text)
