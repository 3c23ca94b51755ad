"""Mine endings from self-play, prove them, and write assets/puzzles.json: python -m tools.mine_puzzles"""

import argparse
import hashlib
import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from tienlen.bots import make_bot
from tienlen.coach.suits import relative_strengths
from tienlen.engine import Deal, Rules, packed
from tienlen.engine.cards import format_cards
from tienlen.engine.hints import hints
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.state import State
from tienlen.learning.solver import Cards, Solver, TooHard
from tienlen.player import PLAYER
from tienlen.resources import asset_path

MOST_CARDS = 9
FEWEST_CARDS = 4
FEWEST_CHOICES = 3  # or "anything but the cheapest play" would solve it
FEWEST_TURNS = 3
PER_GRADE = 20
GRADE_FLOORS = (0.0, 5.5, 9.0)  # the least hardness of each grade
PROOF_BUDGET = 2500  # positions visited, for a puzzle's first move
PLAY_BUDGET = 5000  # and for any one question that the game may ask the solver


@dataclass(frozen=True)
class Candidate:
    deal: Deal
    theme: str
    hardness: float

    @property
    def difficulty(self) -> int:
        return sum(self.hardness >= floor for floor in GRADE_FLOORS)


def small_hands(number: int) -> list[list[Cards]]:
    """The hands still in play as each trick of a self-played deal starts, once they are small; last first."""
    rules = Rules(players=(4, 3, 4, 2)[number % 4])
    bots = [make_bot(("normal", "easy")[(number + seat) % 2], number) for seat in range(rules.players)]
    deal, found = Deal.start(rules, numbered_hands(number, rules)), []
    while deal.turn is not None:
        if not deal.can_pass:
            hands = [hand for hand in map(deal.hand, range(rules.players)) if hand]
            if max(map(len, hands)) < FEWEST_CARDS:
                break
            if max(map(len, hands)) <= MOST_CARDS:
                found.append(hands)
        deal = deal.play(bots[deal.turn].choose(deal.view(deal.turn)))
    return found[::-1]


def endings(number: int) -> Iterator[Deal]:
    """Each of those hands as the player's: on lead, and facing a trick that each rival has led."""
    bot = make_bot("normal")
    for hands in small_hands(number):
        rules = Rules(players=len(hands))
        for seat, leader in product(range(len(hands)), repeat=2):
            if len(hands[seat]) >= FEWEST_CARDS:
                deal = Deal.start(rules, hands[seat:] + hands[:seat], leader)
                while deal.turn is not None and deal.turn != PLAYER:
                    deal = deal.play(bot.choose(deal.view(deal.turn)))
                if not deal.places:
                    yield deal


def ranks(move: Move | None) -> bytes:
    return packed.rank_counts(move.cards if move else 0)


def distinct_moves(state: State) -> int:
    return len(set(map(ranks, state.moves()))) + (state.table is not None)


def obvious_plays(deal: Deal) -> list[Play]:
    """The player's plays, cheapest first: the hints, as they would be if no rival were nearly out."""
    return hints(replace(deal.view(PLAYER), counts=(MOST_CARDS,) * deal.rules.players))


def key_move(deal: Deal, solver: Solver) -> list[Move | None]:
    """The suit variants of the one winning move; none unless it is unique and unlike the cheapest play."""
    state = deal.state()
    if distinct_moves(state) < FEWEST_CHOICES:
        return []
    cheapest = obvious_plays(deal)[0]
    if solver.wins(deal.play(cheapest.cards).state()) or not solver.wins(state):
        return []
    winners, others = solver.winning_moves(state), sum(state.hands) - state.hands[PLAYER]
    unique = len({relative_strengths(move.cards if move else 0, others) for move in winners}) == 1
    return winners if unique and ranks(winners[0]) != ranks(cheapest.move) else []


def defended(deal: Deal, solver: Solver) -> Deal:
    """The deal once the defence has answered."""
    while deal.turn != PLAYER and not deal.places:
        deal = played(deal, solver.defence(deal.state()))
    return deal


def played(deal: Deal, move: Move | None) -> Deal:
    return deal.play(deal.state().kernel.order.unpack(move.cards) if move else ())


def hardness(deal: Deal, solver: Solver) -> float:
    """The bits of luck that guessing needs along a winning line, plus one each time the cheapest loses."""
    total = 0.0
    while not deal.places:
        state = deal.state()
        winners = solver.winning_moves(state)
        natural = [play.move for play in obvious_plays(deal)]
        total += math.log2(distinct_moves(state) / len(set(map(ranks, winners))))
        total += bool(natural) and natural[0] not in winners
        move = next((move for move in natural if move in winners), winners[0])
        deal = defended(played(deal, move), solver)
    return total


def theme(deal: Deal, move: Move | None) -> str:
    if move is None:
        return "pass"
    view = deal.view(PLAYER)
    if view.table:
        return "chop" if view.kernel.is_bomb(move) else "answer"
    return f"lead a {view.play_of(move).kind}"


def candidates(deals: Iterable[int]) -> Iterator[Candidate]:
    """At most one from each deal, the hardest, since neighbouring positions share their idea."""
    for number in deals:
        found = []
        for deal in endings(number):
            solver = Solver(PLAYER, PROOF_BUDGET)
            try:
                winners = key_move(deal, solver)
                solver.budget += PLAY_BUDGET
                if winners and solver.length(deal.state()) >= FEWEST_TURNS:
                    found.append(Candidate(deal, theme(deal, winners[0]), hardness(deal, solver)))
            except TooHard:
                break  # earlier positions are larger still
        if found:
            yield max(found, key=lambda candidate: candidate.hardness)


def reachable(start: Deal, budget: float = math.inf) -> Iterator[Deal]:
    """Every position that a player can reach, by right moves or wrong, against the best defence."""
    stack, seen = [start], set()
    while stack:
        deal = stack.pop()
        state = deal.state()
        key = (*state.hands, state.turn, state.owner, state.passed, state.table)
        if deal.places or key in seen:
            continue
        seen.add(key)
        yield deal
        if deal.turn == PLAYER:
            stack += [played(deal, move) for move in [*state.moves(every=True), *[None] * deal.can_pass]]
        else:
            stack.append(played(deal, Solver(PLAYER, budget).defence(state)))


def stays_quick(start: Deal) -> bool:
    try:
        for deal in reachable(start, PLAY_BUDGET):
            if deal.turn == PLAYER:
                Solver(PLAYER, PLAY_BUDGET).winning_moves(deal.state())
    except TooHard:
        return False
    return True


def select(pool: list[Candidate], difficulty: int) -> list[Candidate]:
    """One grade's puzzles, spread as evenly as the pool allows over themes and table sizes."""
    left = [candidate for candidate in pool if candidate.difficulty == difficulty]
    chosen: list[Candidate] = []
    while len(chosen) < PER_GRADE:
        if not left:
            raise SystemExit(f"only {len(chosen)} puzzles of difficulty {difficulty}: mine more deals")
        themes = Counter(candidate.theme for candidate in chosen)
        tables = Counter(candidate.deal.rules.players for candidate in chosen)
        pick = min(left, key=lambda candidate: themes[candidate.theme] + tables[candidate.deal.rules.players])
        left.remove(pick)
        if stays_quick(pick.deal):
            chosen.append(pick)
    return sorted(chosen, key=lambda candidate: candidate.hardness)


def record(deal: Deal, difficulty: int) -> str:
    origin = deal.origin
    position = {
        "hands": list(map(format_cards, origin.hands)),
        "leader": origin.leader,
        "moves": list(map(format_cards, deal.moves)),
    }
    # Named after the position, so that mining again can never give an old id to a new puzzle.
    name = hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8]
    return json.dumps({"id": name, "difficulty": difficulty, "deal": " ".join(deal.to_text().split())})


def write(pool: list[Candidate], out: Path) -> None:
    chosen = [candidate for difficulty in (1, 2, 3) for candidate in select(pool, difficulty)]
    out.write_text(
        "[\n" + ",\n".join(record(c.deal, c.difficulty) for c in chosen) + "\n]\n", encoding="utf-8"
    )
    print(f"{len(chosen)} of {len(pool)} candidates: {dict(Counter(c.theme for c in chosen))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2400, help="how many deals to self-play")
    parser.add_argument("--out", type=Path, default=asset_path("puzzles.json"))
    args = parser.parse_args()
    write(list(candidates(range(args.deals))), args.out)


if __name__ == "__main__":
    main()
