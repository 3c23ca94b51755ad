from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from tienlen.engine import Rules
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.progress import (
    Mark,
    Marks,
    after_attempt,
    after_solving,
    next_puzzle,
    puzzle_rating,
)
from tienlen.features.puzzles.puzzle import Game, Theme, load_puzzles, shelf
from tienlen.features.puzzles.run import RUNGS, puzzle_of
from tienlen.storage.puzzles import KEPT_ATTEMPTS, PuzzleRecord, PuzzleRun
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
    save, given = played(Save(), 40)
    assert [given[at].difficulty for at in (0, 10, -1)] == [1, 2, 3]
    assert {puzzle.theme for puzzle in given[:6]} == set(Theme)
    _, given = played(save, 15, lambda puzzle: False)
    assert given[-1].rating < given[0].rating - 200


@pytest.mark.parametrize("strength", [1100, 1500])
def test_the_rating_finds_a_players_strength_and_about_two_tries_in_three_are_clean(strength):
    rng = Random(strength)

    def chance(puzzle):
        return 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))

    save, given = played(Save(), 80, lambda puzzle: rng.random() < chance(puzzle))
    assert abs(puzzle_rating(save) - strength) < 130
    assert 0.55 < fmean(map(chance, given[-20:])) < 0.8


def test_the_step_that_release_1_1_saved_sets_the_first_rating():
    saves = [Save(puzzles=PuzzleRecord(step=step)) for step in (0, 5, 11)]
    assert [next_puzzle(save, ALL).difficulty for save in saves] == [1, 2, 3]


def test_a_run_only_gets_harder_repeats_nothing_and_differs_from_the_last():
    runs = [[puzzle_of(PuzzleRun(number, solved=at), Save()) for at in range(RUNGS)] for number in (1, 2)]
    ratings = [puzzle.rating for puzzle in runs[0]]
    assert (ratings, len(set(runs[0]))) == (sorted(ratings), RUNGS)
    assert len(set(runs[0]) & set(runs[1])) < RUNGS / 3
    assert puzzle_of(PuzzleRun(1, solved=500), Save()).rating > 1300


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
    assert (next_puzzle(save, ALL).difficulty, next_puzzle(save, ALL) in ALL[30:]) == (2, True)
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


def test_a_surprise_moves_the_rating_most_and_a_puzzle_solved_before_not_at_all():
    easy, hard, start = shelf(Theme.CHOPS, 1)[0], shelf(Theme.CHOPS, 3)[0], puzzle_rating(Save())
    tries = (easy, False), (hard, False), (easy, True), (hard, True)
    ratings = [puzzle_rating(after_attempt(Save(), *each)) for each in tries]
    assert ratings[0] < ratings[1] <= start < ratings[2] < ratings[3]
    assert puzzle_rating(after_solving(Save(puzzles_solved=(easy.id,)), easy)) == start


def test_when_all_are_solved_those_without_a_star_come_back_and_then_none():
    ids = tuple(puzzle.id for puzzle in ALL)
    save = Save(puzzles_solved=ids)
    save = replace(save, puzzles=replace(save.puzzles, clean=ids[:99] + ids[100:]))
    assert next_puzzle(save, ALL) == ALL[99]
    assert next_puzzle(after_solving(save, ALL[99]), ALL) is None
