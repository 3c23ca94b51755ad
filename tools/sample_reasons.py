"""Print the coach's first reason beside its position, for fresh decisions, so that a reader can judge it.

The decisions go round the named games and three companies. Every other one is an error by an Easy or
Normal player, and the rest are advice. Each comes from a deal of its own, and one deal in three is
late in a close match. There, advice is taken from where the match and the points disagree.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import count

from tienlen.bots import make_bot
from tienlen.bots.analysis import evaluate_moves
from tienlen.bots.situation import informed
from tienlen.coach.advice import Advice, advise
from tienlen.coach.contrast import CLOSE
from tienlen.coach.grades import decisions, explained_grade, grade
from tienlen.coach.plan import PlannedPlay
from tienlen.coach.verdicts import ERRORS, INACCURACY, score_span
from tienlen.engine import Deal
from tienlen.engine.deal import Cards
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.play import Play
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.standing import Standing
from tienlen.engine.view import View
from tienlen.phrases import cards_text
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.words.coach import reason_text

COMPANIES = (("na", "bay", "minh"), ("hoa", "khoa", "lan"), ("mai", "dung", "hard"))
NAMES = ("You", "An", "Bình", "Chi")
RECENT = 10  # moves


def played(number: int, game: str, seats: Sequence[str]) -> Deal:
    rules = game_rules(game)
    deal, bots = Deal.start(rules, numbered_hands(number, rules)), [make_bot(each, number) for each in seats]
    while deal.turn is not None:
        deal = deal.play(bots[deal.turn].choose(deal.view(deal.turn)))
    return deal


def move_text(play: Play | None) -> str:
    return cards_text(play.in_sequence) if play else "pass"


def position_lines(view: View) -> Iterator[str]:
    def seat_text(seat: int) -> str:
        state = (
            "frozen"
            if seat in view.frozen
            else f"out in place {view.places.index(seat) + 1}"
            if seat in view.places
            else view.counts[seat]
        )
        return f"{NAMES[seat]} {state}" + " (passed)" * (seat in view.passed)

    steps = (f"{NAMES[s.seat]}{' leads' * s.leads} {move_text(s.play)}" for s in view.history[-RECENT:])
    unseen = view.kernel.order.unpack(view.unseen())
    if standing := view.situation.standing:
        totals = ", ".join(f"{name} {total}" for name, total in zip(NAMES, standing.totals, strict=True))
        yield f"match:   {totals}; {standing.deals_left} deals after this; you need the top {standing.top}"
    yield f"hand:    {cards_text(view.hand)}"
    yield f"cards:   {', '.join(map(seat_text, range(1, view.rules.players)))}"
    yield f"recent:  {'; '.join(steps) or 'none'}"
    yield f"unseen:  {cards_text(unseen)}"
    yield "table:   " + (
        "your lead"
        if view.table_seat is None or not view.table
        else f"{move_text(view.table)} by {NAMES[view.table_seat]}"
    )


def advice_lines(advice: Advice) -> Iterator[str]:
    def side(groups: Sequence[PlannedPlay]) -> str:
        return " | ".join(move_text(group.play) for group in groups) or "none"

    reason = advice.reasons[0]
    yield f"moves:   {move_text(advice.play)} (better), against {move_text(reason.other)}"
    yield f"plan:    to shed {side(advice.plan.to_shed)}; winners {side(advice.plan.winners)}"
    yield f"REASON:  {reason_text(reason, NAMES)}  [{reason.kind.name}]"


def looks_wrong(view: View, cards: Cards) -> bool:
    """By the evaluator alone, which spares grading the moves that are plainly fine."""
    values = {
        each.play.cards if each.play else (): each.worth for each in evaluate_moves(view, include=[cards])
    }
    return max(values.values()) - values[cards] >= INACCURACY * score_span(view.rules)


def match_matters(view: View) -> bool:
    """Whether the evaluator would give up points here for the match."""
    found = evaluate_moves(view)
    return max(each.points for each in found) - found[0].points >= CLOSE * score_span(view.rules)


def close_match(rng: random.Random, rules: Rules) -> Standing:
    totals = tuple(rng.randint(0, round(score_span(rules))) for _ in range(rules.players))
    return Standing(totals, deals_left=rng.choice((0, 0, 0, 1)), top=rng.choice((1, 1, 2)))


def case(number: int, game: str, wants_error: bool, in_a_match: bool) -> list[str] | None:
    """The lines for one decision of this deal, or None if it has none of the sort wanted."""
    rng = random.Random(number)
    company = rng.choice(COMPANIES)
    deal = played(number, game, [rng.choice(("easy", "normal")), *company])
    indexes, standing = decisions(deal, 0), close_match(rng, deal.rules) if in_a_match else None
    for index in rng.sample(indexes, len(indexes)):
        view = informed(deal.rewound(index).view(0), dict(enumerate(company, 1)), standing)
        cards = deal.moves[index]
        title = f"{game}, deal {number}, move {index + 1}, against {', '.join(company)}"
        if not wants_error:
            if standing and not match_matters(view):
                continue
            advice = advise(view)
            if len(advice.plan.groups) > 1:  # going out needs no explaining
                return [f"{title}: advice", *position_lines(view), *advice_lines(advice)]
        elif looks_wrong(view, cards) and (graded := grade(view, cards, explain=False)).verdict in ERRORS:
            best = explained_grade(view, graded).best
            return [
                f"{title}: {graded.verdict}, {graded.loss:.2f} points",
                *position_lines(view),
                *advice_lines(best),
            ]
    return None


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sample_reasons", description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=20)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the reasons")
    flags = parser.parse_args(arguments)
    if flags.count < 1 or flags.first < 0:
        parser.error("the count must be 1 or more, and --first 0 or more")
    set_language(flags.language)
    numbers, games = count(flags.first), list(GAMES)
    for at in range(flags.count):
        game, in_a_match = games[at // 2 % len(games)], (at + at // (2 * len(games))) % 3 == 2
        lines = next(filter(None, (case(number, game, at % 2 == 1, in_a_match) for number in numbers)))
        print(f"{at + 1}. " + "\n   ".join(lines), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
