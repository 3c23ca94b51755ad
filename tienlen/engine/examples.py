"""Sample plays under a set of rules, for explaining them. The kernel decides what is true of each."""

from tienlen.engine.cards import parse_cards
from tienlen.engine.kernel import kernel_for
from tienlen.engine.payments import totals
from tienlen.engine.play import Play, play_of
from tienlen.engine.rules import Rules
from tienlen.engine.scoring import Finish, debts, instant_win_debts

_TARGETS = ("KD", "KS KH", "2H", "2S 2D", "2S 2C 2H", "7S 7D 8C 8H 9S 9D", "JS JC JD JH")
_PAIRS = ("3S 3H", "4C 4D", "5S 5D", "6C 6H", "7C 7H")
_BOMBS = (" ".join(_PAIRS[:3]), "6S 6C 6D 6H", " ".join(_PAIRS[:4]), " ".join(_PAIRS))


def example(rules: Rules, text: str) -> Play | None:
    kernel = kernel_for(rules)
    move = kernel.classify(kernel.order.pack(parse_cards(text)))
    return play_of(kernel.order, move) if move else None


def chop_table(rules: Rules) -> list[tuple[Play, list[Play]]]:
    """A sample of each play that can be chopped, with a sample of each bomb that chops it."""
    kernel = kernel_for(rules)
    targets, bombs = (
        [play for text in texts if (play := example(rules, text))] for texts in (_TARGETS, _BOMBS)
    )
    table = [
        (target, [b for b in bombs if b.move.form in kernel.choppers(target.move)]) for target in targets
    ]
    return [(target, choppers) for target, choppers in table if choppers]


def place_points(rules: Rules) -> list[int]:
    """What each place scores, first place first, before any chops or leftovers."""
    finish = Finish([0] * rules.players, range(rules.players))
    return list(totals(debts(kernel_for(rules), finish), rules.players))


def instant_win_points(rules: Rules) -> int:
    """Under any scoring but `per_card`, where it depends on the hands."""
    return totals(instant_win_debts(kernel_for(rules), [0] * rules.players, 0), rules.players)[0]
