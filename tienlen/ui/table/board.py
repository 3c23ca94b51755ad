"""What the table shows at one moment. It may be a little behind the deal itself."""

from dataclasses import dataclass, replace

from tienlen.engine.deal import Cards, Deal
from tienlen.engine.instant import InstantWin
from tienlen.engine.play import Step
from tienlen.player import PLAYER


@dataclass(frozen=True)
class Board:
    hand: Cards
    counts: tuple[int, ...]
    pile: tuple[Step, ...] = ()  # this trick's plays
    played: Cards = ()  # in the whole deal
    passed: frozenset[int] = frozenset()
    places: tuple[int, ...] = ()
    frozen: tuple[int, ...] = ()
    turn: int | None = None
    open_hands: tuple[Cards, ...] = ()  # every seat's cards, where they are on show
    instant_win: InstantWin | None = None
    winning_hand: Cards = ()  # shown with an instant win
    is_over: bool = False
    scores: tuple[int, ...] = ()  # once the deal is over: its points, as far as they have been paid

    def has_last_card(self, seat: int) -> bool:
        return self.counts[seat] == 1 and seat not in self.places + self.frozen and not self.is_over

    @property
    def is_tense(self) -> bool:
        """An opponent is one card from going out ahead of the player."""
        is_playing = PLAYER not in self.places + self.frozen and not self.open_hands
        return is_playing and any(map(self.has_last_card, range(1, len(self.counts))))

    @classmethod
    def of(cls, deal: Deal, face_up: bool = False, seat: int = PLAYER) -> "Board":
        """As this seat sees it, with the latest trick still on the table, even if it has been won."""
        view, won = deal.view(seat), deal.origin.instant_win
        start = max((at for at, step in enumerate(view.history) if step.leads), default=0)
        trick = view.history[start:]
        latest = {step.seat: step for step in trick}
        is_settled = deal.turn == seat or not deal.is_secret_turn
        return cls(
            hand=() if won and won.seat == seat else view.hand,
            counts=view.counts,
            pile=tuple(step for step in trick if step.play),
            played=tuple(card for step in view.history if step.play for card in step.play.cards),
            passed=frozenset(step.seat for step in latest.values() if not step.play),
            places=view.places,
            frozen=view.frozen,
            turn=deal.turn if is_settled else None,
            open_hands=tuple(map(deal.hand, range(deal.rules.players))) if face_up else (),
            instant_win=won,
            winning_hand=deal.hand(won.seat) if won else (),
            is_over=deal.is_over,
        )

    @classmethod
    def at_rest(cls, deal: Deal, face_up: bool = False, seat: int = PLAYER) -> "Board":
        board = cls.of(deal, face_up, seat)
        is_won = board.turn is not None and not deal.can_pass
        return replace(board, pile=(), passed=frozenset()) if is_won else board
