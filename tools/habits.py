"""How often a character shows their habit, beside a neutral player who is given the very same turns."""

from collections import Counter
from collections.abc import Sequence

from tienlen.bots import Bot
from tienlen.bots.heuristic.habits import MoveHabit
from tienlen.engine.deal import Cards
from tienlen.engine.view import View

TURNS = "turns"
NEUTRAL = ("normal", "hard")
SEARCHES = "finds another move than hard's by searching"


def count_habit(bot: Bot, views: Sequence[View], choices: Sequence[Cards]) -> Counter[str]:
    """The turns on which the habit could go either way, and on how many of them each player shows it."""
    if bot.style.habit:
        return _count_moves(bot, bot.style.habit, views, choices)
    most = bot.style.searches_from
    turns = [
        (view, cards)
        for view, cards in zip(views, choices, strict=True)
        if _options(view) > 1 and (most is None or len(view.hand) <= most)
    ]
    at_a_glance = Bot("hard", bot.seed, bot.weights_file).choose_each([view for view, _ in turns])
    others = sum(cards != glance for (_, cards), glance in zip(turns, at_a_glance, strict=True))
    return Counter({TURNS: len(turns), bot.level: others})


def _options(view: View) -> int:
    return len(view.moves()) + view.can_pass


def _count_moves(bot: Bot, habit: MoveHabit, views: Sequence[View], choices: Sequence[Cards]) -> Counter[str]:
    turns, kinds, own = [], [], []
    for view, cards in zip(views, choices, strict=True):
        kind = {view.play_of(move).cards if move else () for move in habit.moves(view)}
        if 0 < len(kind) < _options(view):
            turns.append(view)
            kinds.append(kind)
            own.append(cards)
    made = {bot.level: own} | {level: Bot(level, bot.seed).choose_each(turns) for level in NEUTRAL}
    counts = {player: sum(map(set.__contains__, kinds, cards)) for player, cards in made.items()}
    return Counter({TURNS: len(turns), **counts})


def habit_line(bot: Bot, counts: Counter[str]) -> str:
    habit, turns = bot.style.habit, counts[TURNS]
    figure = f"{bot.level} {habit.figure if habit else SEARCHES}"
    if not turns:
        return f"{figure}: no chance came up"
    neutral = ", ".join(f"{level} {counts[level] / turns:.0%}" for level in (NEUTRAL if habit else ["hard"]))
    return f"{figure}: {counts[bot.level] / turns:.0%} of {turns:,} turns ({neutral})"
