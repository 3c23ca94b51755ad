"""What a practice on one habit is made of: the player's own mistakes, and then puzzles of its theme."""

from datetime import date

from tienlen.coach.habits import Habit
from tienlen.engine.cards import TWO
from tienlen.features.mistakes.session import position_of
from tienlen.features.puzzles.door import Puzzle, Theme, load_puzzles, next_puzzle
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill
from tienlen.storage.save import Save

Exercise = Drill | Puzzle
LENGTH, MOST_OWN = 5, 3
THEMES = {
    Habit.FEEDS_LAST_CARD: Theme.BLOCKING,
    Habit.SPENDS_TWOS: Theme.PASSING,
    Habit.HOARDS_TWOS: Theme.BLOCKING,
    Habit.PASSES: Theme.SPLITTING,
    Habit.BREAKS_COMBINATIONS: Theme.ORDER,
    Habit.NEVER_PASSES: Theme.PASSING,
    Habit.PLAYS_HIGH: Theme.ORDER,
    Habit.PLAYS_LOW: Theme.BLOCKING,
}


def puzzles_for(habit: Habit) -> list[Puzzle]:
    """Those of its theme. For a habit with 2s, only those in which the player holds one."""
    themed = [each for each in load_puzzles() if each.theme is THEMES[habit]]
    if habit in (Habit.SPENDS_TWOS, Habit.HOARDS_TWOS):
        return [each for each in themed if any(card.rank == TWO for card in each.deal.hand(PLAYER))]
    return themed


def exercises_for(habit: Habit, save: Save, today: date) -> list[Exercise]:
    own = [drill for drill in save.drills if drill.habit == habit and position_of(drill)]
    chosen: list[Exercise] = [*sorted(own, key=lambda each: (not each.is_due(today), each.due))[:MOST_OWN]]
    left = puzzles_for(habit)
    while left and len(chosen) < LENGTH:
        chosen.append(puzzle := next_puzzle(save, left) or left[0])
        left.remove(puzzle)
    return chosen
