"""Audit the coach: are its better moves better when played to the end, and does it say why?

Easy and Normal take turns in seat 0, against Normal, under each preset. Every decision is graded. Each
flagged error and its better move are then played to the end in the same guessed worlds, and judged by the
final scores alone. Each finished deal is kept in --folder, so a second run goes on where the first stopped.
After a change to the reasons alone, delete only the folder `reasons` within it.
"""

import argparse
import pickle
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import TypeVar

from tienlen.coach.advice import Advice
from tienlen.coach.advice import explained as with_reasons
from tienlen.coach.contrast import likeliest_instead
from tienlen.coach.grades import Grade, decisions, explained_grade, grade
from tienlen.coach.luck import hand_luck
from tienlen.coach.reasons import Family, Reason, ReasonKind
from tienlen.coach.trial import Trial
from tienlen.coach.values import masters_search
from tienlen.coach.verdicts import ERRORS, Verdict, score_span
from tienlen.engine.play import Play
from tienlen.engine.rules import PRESETS, Rules
from tienlen.engine.view import View
from tools.measure_coach import Z, played_out, share_of

Kept = TypeVar("Kept")

LEVELS = ("easy", "normal")
GRADING_SEED, AUDIT_SEED = 0, 77
TARGETS = {Verdict.MISTAKE: 0.95, Verdict.INACCURACY: 0.85}


@dataclass(frozen=True)
class Audit:
    gain: float  # the better move's mean final score, less that of the move made
    noise: float  # its standard error
    is_solved: bool  # counting reveals the other hand, so there is one world, and best play in it


@dataclass(frozen=True)
class Decision:
    view: View
    advice: Advice  # like the grade, as yet without reasons
    grade: Grade  # without reasons, which are a stage of their own
    search_seconds: float
    grade_seconds: float
    audit: Audit | None


@dataclass(frozen=True)
class Reviewed:
    preset: str
    decisions: list[Decision]
    luck_seconds: float


@dataclass(frozen=True)
class Explained:
    advice: tuple[Reason, ...]
    grade: tuple[Reason, ...]
    advice_seconds: float
    grade_seconds: float


def audited(view: View, better: Play | None, made: Play | None, worlds: int) -> Audit:
    trial = Trial(view, [better, made], worlds, AUDIT_SEED)
    gaps = [ours.points - theirs.points for ours, theirs in zip(*trial.endings, strict=True)]
    return Audit(fmean(gaps), stdev(gaps) / len(gaps) ** 0.5, trial.is_solved)


def reviewed(number: int, worlds: int) -> Reviewed:
    turn, at = divmod(number, len(PRESETS))
    preset = list(PRESETS)[at]
    deal = played_out(number, LEVELS[turn % len(LEVELS)], rules=Rules.preset(preset))
    made = []
    for index in decisions(deal, 0):
        view, start = deal.rewound(index).view(0), process_time()
        found = masters_search(view, GRADING_SEED)
        searched = process_time()
        play = next((play for play in view.legal_plays() if play.cards == deal.moves[index]), None)
        graded = grade(view, deal.moves[index], GRADING_SEED, explain=False)
        seconds = searched - start, process_time() - searched
        audit = audited(view, graded.best.play, play, worlds) if graded.verdict in ERRORS else None
        made.append(Decision(view, Advice.of(view, found[0]), graded, *seconds, audit))
    start = process_time()
    if made:
        hand_luck(deal.rewound(0).view(0))
    return Reviewed(preset, made, process_time() - start)


def explained(deal: Reviewed) -> list[Explained]:
    made = []
    for each in deal.decisions:
        masters_search(each.view, GRADING_SEED)  # already timed; some reasons read its result again
        start = process_time()
        advice = best = with_reasons(
            each.view, each.advice, likeliest_instead(each.view, each.advice.play), GRADING_SEED
        )
        advice_seconds = grade_seconds = process_time() - start
        if each.grade.play != advice.play:  # else the grade's reasons are the advice's, and take as long
            start = process_time()
            best = explained_grade(each.view, each.grade, GRADING_SEED).best
            grade_seconds = process_time() - start
        made.append(Explained(advice.reasons, best.reasons, advice_seconds, grade_seconds))
    return made


def kept(path: Path, work: Callable[[], Kept]) -> Kept:
    """The work's result, from this file if it has been done before."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(pickle.dumps(work()))
        path.with_suffix(".part").replace(path)  # so that an interrupted run leaves no half of a file
    result: Kept = pickle.loads(path.read_bytes())
    return result


def collected(folder: Path, first: int, errors: int, worlds: int) -> dict[int, Reviewed]:
    """Whole deals by number, until they hold so many errors."""
    deals: dict[int, Reviewed] = {}
    while errors > 0:
        number = first + len(deals)
        deals[number] = kept(folder / f"{number}-{worlds}.pickle", partial(reviewed, number, worlds))
        errors -= sum(each.audit is not None for each in deals[number].decisions)
    return deals


def report_grades(deals: Sequence[Reviewed]) -> None:
    for verdict, target in TARGETS.items():
        cases = [
            (deal.preset, each, each.audit)
            for deal in deals
            for each in deal.decisions
            if each.audit and each.grade.verdict is verdict
        ]
        wins = [audit.gain > 0 for _, _, audit in cases]
        print(f"{verdict}: the better move wins {share_of(sum(wins), len(wins))}; the target is {target:.0%}")
        for preset in PRESETS:
            wins = [audit.gain > 0 for name, _, audit in cases if name == preset]
            print(f"  {preset}: {sum(wins)} of {len(wins)}")
        if cases:
            loss = fmean(each.grade.loss / score_span(each.view.rules) for _, each, _ in cases)
            gain = fmean(audit.gain / score_span(each.view.rules) for _, each, audit in cases)
            clear = sum(audit.gain > Z * audit.noise for _, _, audit in cases)
            solved = sum(audit.is_solved for _, _, audit in cases)
            print(f"  {clear} wins are beyond the audit's own noise; {solved} cases are solved endings")
            print(f"  mean loss, as a share of the span: {loss:.3f} graded, {gain:.3f} played out")


def report_reasons(deals: dict[int, Reviewed], folder: Path) -> None:
    """Also times the whole of each review and advice, since the reasons are the last part of both."""
    given: dict[tuple[str, str], list[tuple[Reason, ...]]] = {}
    reviews, firsts, advices = [], [], []
    for number, deal in deals.items():
        seconds, reasons_given = [], kept(folder / f"{number}.pickle", partial(explained, deal))
        for each, why in zip(deal.decisions, reasons_given, strict=True):
            given.setdefault(("advice", deal.preset), []).append(why.advice)
            if each.audit:
                given.setdefault(("errors", deal.preset), []).append(why.grade)
            advices.append(each.search_seconds + why.advice_seconds)
            seconds.append(each.search_seconds + each.grade_seconds + why.grade_seconds)
        if seconds:
            reviews.append(deal.luck_seconds + sum(seconds))
            firsts.append(deal.decisions[0].search_seconds + deal.decisions[0].grade_seconds)
    for (what, preset), reasons in sorted(given.items()):
        families = Counter(some[0].kind.family for some in reasons)
        print(
            f"{what}, {preset}: a reason for {share_of(len(reasons) - families[Family.CLOSE], len(reasons))}"
        )
        print("  first reason:", ", ".join(f"{family.name.lower()} {families[family]}" for family in Family))
        kinds = Counter(some[-1].kind for some in reasons)
        close, bare = kinds[ReasonKind.CLOSE_CALL], kinds[ReasonKind.POINTS]
        print(f"  {close} close calls with the likeliest move; {bare} have only the expected points")
    for what, times in (("a review", reviews), ("its first verdict", firsts), ("advice", advices)):
        usual, slow = median(times), quantiles(times * 2, n=10)[-1]
        print(f"{what}, CPU s: median {usual:.2f}, nine in ten {slow:.2f}, most {max(times):.2f}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audit_coach", description=__doc__)
    parser.add_argument("--errors", type=int, default=200)
    parser.add_argument("--worlds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument(
        "--folder", type=Path, default=Path("build/audit"), help="empty it when the grader or weights change"
    )
    parser.add_argument("--no-reasons", action="store_true", help="report on the grades alone")
    flags = parser.parse_args(arguments)
    if flags.errors < 1 or flags.worlds < 2 or flags.first < 0:
        parser.error("--errors must be 1 or more, --worlds 2 or more, and --first 0 or more")
    deals = collected(flags.folder, flags.first, flags.errors, flags.worlds)
    print(f"{len(deals)} deals, {sum(len(deal.decisions) for deal in deals.values())} decisions")
    report_grades(list(deals.values()))
    if not flags.no_reasons:
        report_reasons(deals, flags.folder / "reasons")
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
