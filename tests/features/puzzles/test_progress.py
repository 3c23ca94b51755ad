from collections import Counter
from dataclasses import replace
from itertools import pairwise

from tienlen.engine import Rules
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.progress import (
    Mark,
    Marks,
    after_attempt,
    after_solving,
    next_puzzle,
    suitable_difficulty,
)
from tienlen.features.puzzles.puzzle import Game, Theme, load_puzzles, shelf
from tienlen.storage.puzzles import KEPT_ATTEMPTS
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup

ALL = load_puzzles()


def played(save, count, is_clean=lambda puzzle: True):
    """The save after following Next puzzle so many times, and the puzzles that it gave."""
    given = []
    for _ in range(count):
        given.append(puzzle := next_puzzle(save, ALL))
        save = after_solving(after_attempt(save, puzzle, is_clean(puzzle)), puzzle)
    return save, given


def test_clean_solves_climb_through_the_difficulties_and_help_leads_back_down():
    save, given = played(Save(), 12)
    assert [puzzle.difficulty for puzzle in given] == [1] * 4 + [2] * 4 + [3] * 4
    assert {puzzle.theme for puzzle in given[:5]} == set(Theme)
    _, given = played(save, 5, lambda puzzle: False)
    assert [puzzle.difficulty for puzzle in given] == [3, 3, 2, 2, 1]


def test_a_theme_that_goes_badly_comes_round_most_but_never_twice_running():
    _, given = played(Save(), 40, lambda puzzle: puzzle.theme is not Theme.PASSING)
    assert Counter(puzzle.theme for puzzle in given).most_common(1)[0][0] is Theme.PASSING
    assert all(one.theme is not other.theme for one, other in pairwise(given))


def test_other_games_are_offered_only_to_those_who_have_met_them():
    def games(save):
        return {puzzle.game for puzzle in played(save, 12)[1]}

    assert games(Save()) == {Game.STANDARD}
    assert games(Save(setup=Setup(Rules.preset("southern")))) == {Game.STANDARD, Game.SOUTHERN}
    assert games(Save(lessons_done=tuple(lesson.id for lesson in LESSONS))) == set(Game)


def test_solves_from_the_first_release_are_kept_without_a_star_and_set_the_start():
    save = Save(puzzles_solved=tuple(puzzle.id for puzzle in ALL[:30]))
    assert (Marks(save).of(ALL[0]), Marks(save).of(ALL[30])) == (Mark.SOLVED, Mark.UNSOLVED)
    assert suitable_difficulty(save) == 2
    assert next_puzzle(save, ALL) == ALL[30]
    assert Marks(after_solving(save, ALL[0])).of(ALL[0]) is Mark.CLEAN


def test_help_is_remembered_until_enough_other_puzzles_have_been_tried():
    puzzle = ALL[0]
    save = after_solving(after_attempt(Save(), puzzle, is_clean=False), puzzle)
    assert after_solving(save, puzzle) == save
    assert Marks(save).of(puzzle) is Mark.SOLVED
    save, given = played(save, KEPT_ATTEMPTS)
    assert puzzle not in given
    assert len(save.puzzles.recent) == KEPT_ATTEMPTS
    assert Marks(after_solving(save, puzzle)).of(puzzle) is Mark.CLEAN


def test_puzzles_far_from_the_players_level_or_solved_before_do_not_move_it():
    assert after_attempt(played(Save(), 3)[0], shelf(Theme.CHOPS, 3)[0], False).puzzles.step == 3
    assert after_solving(played(Save(), 5)[0], shelf(Theme.CHOPS, 1)[-1]).puzzles.step == 5
    assert after_solving(Save(puzzles_solved=(ALL[0].id,)), ALL[0]).puzzles.step == 0


def test_when_all_are_solved_those_without_a_star_come_back_and_then_none():
    ids = tuple(puzzle.id for puzzle in ALL)
    save = Save(puzzles_solved=ids)
    save = replace(save, puzzles=replace(save.puzzles, clean=ids[:99] + ids[100:]))
    assert next_puzzle(save, ALL) == ALL[99]
    assert next_puzzle(after_solving(save, ALL[99]), ALL) is None
