"""The first deal being played. It never counts as a win or as a deal played."""

from dataclasses import replace
from functools import partial

from tienlen.bots.opponents import as_themself
from tienlen.engine.deal import Cards
from tienlen.engine.play import Play
from tienlen.features.first_deal.family import familys_move
from tienlen.features.first_deal.script import COMPANY, first_deal_under
from tienlen.features.first_deal.tips import Tip, Topic, tip_for
from tienlen.play.deal_session import DealSession
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.save import FIRST_DEAL, with_id
from tienlen.storage.store import Store

_LEFT_TO_A_BUTTON = Topic.PAIRS, Topic.TWOS  # Hint and Coach are to find these cards


class FirstDealSession(DealSession):
    def __init__(self, store: Store, worker: Worker) -> None:
        self.tips: dict[int, Tip] = {}  # by the number of the player's move
        deal = first_deal_under(store.save.current_rules.rules)
        super().__init__(store, worker, deal, tuple(map(as_themself, COMPANY)))

    @property
    def is_over(self) -> bool:
        return bool(self.deal.places)

    @property
    def is_won(self) -> bool:
        return self.deal.places[:1] == (PLAYER,)

    @property
    def tip(self) -> Tip | None:
        return self.tips.get(len(self.deal.moves))

    @property
    def will_auto_pass(self) -> bool:
        """Never: a pass is one of the things that it teaches."""
        return False

    @property
    def hints(self) -> list[Play | None]:
        """Bà Tư's move comes first."""
        return list(dict.fromkeys([*([self.tip.play] if self.tip else []), *super().hints]))

    @property
    def pointed_out(self) -> Cards | None:
        return self.tip.cards if self.tip and self.tip.topic not in _LEFT_TO_A_BUTTON else None

    def _start_thought(self) -> Job[Cards]:
        return self.worker.submit_light(partial(familys_move, self.deal))

    def _on_change(self) -> None:
        now = len(self.deal.moves)
        self.tips = {at: tip for at, tip in self.tips.items() if at < now}
        if self.is_players_turn:
            self.tips[now] = tip_for(self.view, {tip.topic for tip in self.tips.values()})
        if self.is_won:
            self.store.change(lambda save: replace(save, lessons_done=with_id(save.lessons_done, FIRST_DEAL)))
