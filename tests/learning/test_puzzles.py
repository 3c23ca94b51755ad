import hashlib
import json
from collections import Counter

import pytest

from tests.strategies import position
from tienlen.engine import Rules
from tienlen.learning.puzzles import load_puzzles, read_puzzle
from tienlen.learning.solver import best_defence, winning_plays
from tienlen.player import PLAYER
from tools import mine_puzzles

each_puzzle = pytest.mark.parametrize("puzzle", load_puzzles(), ids=lambda puzzle: puzzle.id)


def test_there_are_twenty_of_each_grade_easiest_first():
    assert [puzzle.difficulty for puzzle in load_puzzles()] == [1] * 20 + [2] * 20 + [3] * 20


def test_no_two_share_an_id_or_a_hand():
    assert len({puzzle.id for puzzle in load_puzzles()}) == 60
    assert len({puzzle.deal.hand(PLAYER) for puzzle in load_puzzles()}) == 60


def test_the_ids_that_saves_hold_are_kept():
    ids = " ".join(puzzle.id for puzzle in load_puzzles()[:60])
    assert hashlib.sha256(ids.encode()).hexdigest()[:12] == "b339193948b4"


def test_they_vary_in_table_and_situation():
    kinds = Counter((puzzle.deal.rules.players, puzzle.deal.can_pass) for puzzle in load_puzzles())
    assert set(kinds) == {(players, facing) for players in (2, 3, 4) for facing in (False, True)}


@each_puzzle
def test_each_is_a_small_standard_ending_with_the_player_to_act(puzzle):
    deal = puzzle.deal
    assert deal.rules == Rules(players=deal.rules.players)
    assert deal.turn == PLAYER
    assert not deal.places
    assert max(map(len, deal.origin.hands)) <= 9


@each_puzzle
def test_the_winning_move_is_unique_and_is_not_the_cheapest_play(puzzle):
    deal = puzzle.deal
    key, *variants = winning_plays(deal)
    rivals = [card for seat in range(1, deal.rules.players) for card in deal.hand(seat)]
    for variant in variants:
        for one, other in zip(key, variant, strict=True):
            assert one.rank == other.rank
            assert not any(min(one, other) < card < max(one, other) for card in rivals)
    assert [card.rank for card in mine_puzzles.obvious_plays(deal)[0].cards] != [card.rank for card in key]


@each_puzzle
def test_the_solution_wins_and_the_cheapest_play_loses_against_the_best_defence(puzzle):
    def winner(deal):
        while not deal.places:
            if deal.turn == PLAYER:
                tries = winning_plays(deal) or [play.cards for play in deal.legal_plays()] or [()]
                deal = deal.play(tries[-1])
            else:
                deal = deal.play(best_defence(deal, PLAYER))
        return deal.places[0]

    assert winner(puzzle.deal) == PLAYER
    assert winner(puzzle.deal.play(mine_puzzles.obvious_plays(puzzle.deal)[0].cards)) != PLAYER


@each_puzzle
def test_an_id_names_its_position(puzzle):
    record = json.loads(mine_puzzles.record(puzzle.deal, puzzle.difficulty))
    assert read_puzzle(record) == puzzle


def test_the_miner_refuses_an_ending_that_the_cheapest_play_wins():
    deal = position("3S AH 2S 2H", "4S 5S 9D")
    assert mine_puzzles.key_move(deal, mine_puzzles.Solver(PLAYER)) == []


def test_the_miner_starts_from_small_endings_with_the_player_to_act():
    endings = list(mine_puzzles.endings(0))
    assert endings
    assert all(deal.turn == PLAYER and max(map(len, deal.origin.hands)) <= 9 for deal in endings)
