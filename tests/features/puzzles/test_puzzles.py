"""A sample is proved here; `python -m tools.puzzles.prove` proves them all."""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from tests.support.strategies import position
from tienlen.engine import Deal, parse_cards
from tienlen.engine.play import Kind
from tienlen.features.puzzles.ideas import IdeaKind, idea_for
from tienlen.features.puzzles.outlook import outlook_of
from tienlen.features.puzzles.puzzle import DIFFICULTIES, Game, Theme, load_puzzles, read_puzzles, shelf
from tienlen.features.puzzles.solver import Solver
from tienlen.player import PLAYER
from tienlen.resources import asset_bytes
from tools.puzzles import mine, prove
from tools.puzzles.judge import id_of, judge
from tools.puzzles.likeness import likeness_of

# The first of each theme, difficulty and game, and a spread of the rest.
FIRSTS = {(each.theme, each.difficulty, each.game): each for each in reversed(load_puzzles())}
SAMPLE = sorted({*FIRSTS.values(), *load_puzzles()[::25]}, key=lambda puzzle: puzzle.number)


def judged(puzzle):
    return judge(puzzle.deal, puzzle.game, Solver(PLAYER))


def digest(puzzles):
    return hashlib.sha256(" ".join(puzzle.id for puzzle in puzzles).encode()).hexdigest()[:12]


def test_the_ids_that_saves_hold_are_kept():
    assert digest(load_puzzles()[:60]) == "b339193948b4"
    assert digest(load_puzzles()[:557]) == "371942015a7f"


def test_every_shelf_is_stocked_and_every_game_has_its_share():
    assert all(len(shelf(theme, difficulty)) >= 20 for theme, difficulty in product(Theme, DIFFICULTIES))
    games = Counter(puzzle.game for puzzle in load_puzzles())
    assert min(games[game] for game in Game) >= 50


def test_each_is_named_after_its_position_and_is_unlike_the_rest():
    deals = {puzzle: puzzle.deal for puzzle in load_puzzles()}
    assert all(
        deal.turn == PLAYER and id_of(deal, puzzle.game) == puzzle.id for puzzle, deal in deals.items()
    )
    assert max(Counter(deal.moves for deal in deals.values() if deal.moves).values()) <= mine.MOST_OF_A_TRICK
    # Stories need every solution, so comparing those is left to the tool.
    likenesses = [likeness_of(deal, ())._replace(story=puzzle.number) for puzzle, deal in deals.items()]
    for one, later in combinations(likenesses, 2):
        assert later.story <= prove.FIRST_RELEASE or not one.is_near(later)


def test_loading_reads_no_deal(monkeypatch):
    monkeypatch.delattr(Deal, "from_text")
    assert read_puzzles(json.loads(asset_bytes("puzzles.json"))) == load_puzzles()


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_a_sample_is_proved(puzzle):
    assert list(prove.faults(puzzle, judged(puzzle))) == []


def test_the_proof_notices_what_is_wrong():
    puzzle = load_puzzles()[1]
    wrong = replace(puzzle, id="0", theme=Theme.CHOPS, difficulty=3)
    assert len(list(prove.faults(wrong, judged(wrong)))) == 3
    lost = replace(puzzle, text=puzzle.text.replace("AD", "3D"))
    assert list(prove.faults(lost, judged(lost))) == ["it does not make a puzzle"]
    twin = replace(puzzle, number=601, text=puzzle.text.replace("9D", "8C"))
    assert list(prove.near_duplicates([(each, judged(each)) for each in (puzzle, twin)])) == [(puzzle, twin)]


def test_an_ending_that_the_cheapest_play_wins_is_no_puzzle():
    assert judge(position("3S AH 2S 2H", "4S 5S 9D"), Game.STANDARD, Solver(PLAYER)) is None


@pytest.mark.parametrize(
    ("deal", "kind", "cards"),
    [
        (position("3S 4S", "5S AS", leader=1, moves=["AS"]), IdeaKind.NO_PLAY, ""),
        (position("3S 4S 5S", "6S"), IdeaKind.GO_OUT, "3S 4S 5S"),
        (position("3S 2H", "4S 6S"), IdeaKind.CHEAPEST, "3S"),
        (position("3S 2H", "4S"), IdeaKind.BLOCK, "2H"),
        (position("3S 5S 5C 5D 5H", "2S 4H", leader=1, moves=["2S"]), IdeaKind.CHOP, "5S 5C 5D 5H"),
    ],
)
def test_the_idea_of_a_position(deal, kind, cards):
    idea = idea_for(deal, Solver(PLAYER))
    assert (idea.kind, idea.play.cards if idea.play else ()) == (kind, parse_cards(cards))


def test_what_a_hint_says_along_a_solution_is_true():
    kinds = set()
    for puzzle in SAMPLE:
        outlook = outlook_of(puzzle.deal)
        solved = puzzle.deal.after(outlook.line)
        for at, idea in outlook.ideas.items():
            deal, cards = solved.rewound(at), set(solved.moves[at])
            state, after = deal.state(), solved.rewound(at + 1)
            kernel = state.kernel
            kinds.add(idea.kind)
            assert cards == set(idea.play.cards if idea.play else ())
            match idea.kind:
                case IdeaKind.PASS:
                    assert not any(
                        Solver(PLAYER).wins(deal.play(p.cards).state()) for p in deal.legal_plays()
                    )
                case IdeaKind.CHOP:
                    assert after.view(PLAYER).history[-1].chops
                case IdeaKind.BLOCK:
                    assert kernel.classify(state.hands[idea.rival])
                case IdeaKind.SPLIT:
                    whole = set(idea.combination.cards)
                    assert idea.combination.kind is not Kind.SINGLE
                    assert whole <= set(deal.hand(PLAYER))
                    assert whole & cards
                    assert whole - cards
                case IdeaKind.SURE_LEAD | IdeaKind.OPEN_LEAD:
                    answers = [
                        move for hand in state.hands[1:] for move in kernel.answers(hand, idea.play.move)
                    ]
                    assert (deal.can_pass, bool(answers)) == (False, idea.kind is IdeaKind.OPEN_LEAD)
    assert kinds >= set(IdeaKind) - {IdeaKind.SUITS}


def test_a_lost_outlook_names_the_move_that_lost_however_late_it_is_asked():
    deal = load_puzzles()[1].deal.after(map(parse_cards, ("6C 6H", "JD JH", "")))
    outlook = outlook_of(deal)
    assert (outlook.lost_at, outlook.ideas, deal.after(outlook.line).places[0]) == (0, {}, 1)


def test_mining_again_keeps_what_is_there_and_adds_only_what_is_wanted(tmp_path, monkeypatch):
    file, shipped = tmp_path / "puzzles.json", json.loads(asset_bytes("puzzles.json"))[:3]
    file.write_text(json.dumps(shipped))
    monkeypatch.setattr(mine, "QUOTAS", {(Theme.CHOPS, Game.STANDARD, True): (1, 0, 0)})
    mine.top_up(file, 60, seed=0)
    records = json.loads(file.read_text())
    (new,) = read_puzzles(records)[3:]
    assert (records[:3], new.theme, judged(new).first_idea) == (shipped, Theme.CHOPS, IdeaKind.CHOP)
    assert list(prove.faults(new, judged(new))) == []
    mine.top_up(file, 60, seed=1)
    assert json.loads(file.read_text()) == records
