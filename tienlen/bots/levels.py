"""The four levels, behind one small class."""

from dataclasses import dataclass

from tienlen.bots import easy, normal
from tienlen.bots.turn import require_turn
from tienlen.engine.cards import Card
from tienlen.engine.view import View

LEVELS = ("easy", "normal", "hard", "master")


@dataclass(frozen=True)
class Bot:
    """Keeps nothing between turns: the level, the seed and the view fix the choice."""

    level: str
    seed: int

    def choose(self, view: View) -> tuple[Card, ...]:
        """The cards to play; none is a pass. Raises ValueError unless it is this seat's turn."""
        require_turn(view)
        moves = view.moves()
        if len(moves) + view.can_pass == 1:
            return view.play_of(moves[0]).cards if moves else ()
        if self.level in ("easy", "normal"):
            move = easy.choose(view, self.seed) if self.level == "easy" else normal.choose(view)
            return view.play_of(move).cards if move else ()
        from tienlen.bots import analysis  # only now, since it loads numpy

        play = (
            analysis.favourite(view)
            if self.level == "hard"
            else analysis.analyse(view, seed=self.seed)[0].play
        )
        return play.cards if play else ()


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    return Bot(level, seed)
