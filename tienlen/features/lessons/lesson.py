"""A short scripted deal that teaches one thing, and the check of the player's moves in it."""

from dataclasses import dataclass
from functools import cached_property

from tienlen.engine.deal import Cards, Deal
from tienlen.player import PLAYER


@dataclass(frozen=True)
class Task:
    prompt: str
    correction: str = ""  # for a move that is legal but misses the point
    note: str = ""  # in smaller letters, under the prompt
    any_suits: bool = False  # the scripted ranks will do in other suits


@dataclass(frozen=True)
class Lesson:
    """Its methods take the deal as the player has played it so far."""

    id: str  # saved progress refers to it, so it never changes
    title: str
    summary: str
    picture: str  # the cards on its tile
    script: str  # the whole deal as text, with the moves that the player should make
    tasks: tuple[Task, ...]  # one for each of those moves
    closing: str = ""  # said at the end, in place of the summary

    @cached_property
    def _model(self) -> Deal:
        return Deal.from_text(self.script)

    def start(self) -> Deal:
        return self._model.rewound(0)

    def is_over(self, deal: Deal) -> bool:
        return len(deal.moves) == len(self._model.moves)

    def next_move(self, deal: Deal) -> Cards:
        return self._model.moves[len(deal.moves)]

    def task(self, deal: Deal) -> Task | None:
        """What the player is asked to do, if it is their turn."""
        return self._tasks_by_move.get(len(deal.moves))

    @cached_property
    def _tasks_by_move(self) -> dict[int, Task]:
        turns = [at for at in range(len(self._model.moves)) if self._model.rewound(at).turn == PLAYER]
        return dict(zip(turns, self.tasks, strict=True))

    def correction_for(self, deal: Deal, cards: Cards) -> str | None:
        """What to say to a legal move that the lesson does not accept."""
        task = self.task(deal)
        if task is None:
            return None
        made, wanted = sorted(cards), sorted(self.next_move(deal))
        same_ranks = [card.rank for card in made] == [card.rank for card in wanted]
        return None if made == wanted or (task.any_suits and same_ranks) else task.correction

    def accepted(self, deal: Deal) -> list[Cards]:
        """The moves that complete the task in hand; no cards is a pass."""
        moves = (
            [*(play.cards for play in deal.legal_plays()), *[()] * deal.can_pass] if self.task(deal) else []
        )
        return [cards for cards in moves if self.correction_for(deal, cards) is None]
