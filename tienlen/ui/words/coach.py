"""The coach's advice and grades."""

from tienlen.coach.advice import Advice
from tienlen.coach.plan import Plan
from tienlen.coach.reasons import Reason
from tienlen.coach.verdicts import Verdict
from tienlen.engine.play import Play
from tienlen.engine.standing import Standing
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.words.narration import play_in_full
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.table import Names, number_text, place_name


def reason_text(reason: Reason, names: Names) -> str:
    """One whole sentence."""
    return reason.sentence(_, "" if reason.seat is None else names[reason.seat], number_text)


def move_text(play: Play | None) -> str:
    return _("Play {play}").format(play=play_phrase(play)) if play else _("Pass")


def advice_text(advice: Advice, names: Names) -> str:
    move = move_text(advice.play)
    return f"{move}. {reason_text(advice.reason, names)}" if advice.reason else move


def spoken_advice(advice: Advice, names: Names, shows_more: bool, standing: Standing | None) -> str:
    """What the advice card shows, for reading aloud. With `shows_more`, its second page and the plan."""
    reasons = [reason_text(reason, names) for reason in advice.reasons]
    if shows_more:
        return sentences(
            *reasons[1:2],
            figures_text(advice, standing),
            plan_text(advice.plan),
            plan_groups_text(advice.plan),
        )
    move = _("Play {play}").format(play=play_in_full(advice.play)) if advice.play else _("Pass")
    return sentences(_("Coach") + ": " + move, *reasons[:1])


def plan_groups_text(plan: Plan) -> str:
    sides = (_("Hard to beat"), plan.winners), (_("To shed"), plan.to_shed)
    return sentences(
        *(
            f"{side}: " + ", ".join(play_phrase(each.play) for each in groups)
            for side, groups in sides
            if groups
        )
    )


def goal_name(standing: Standing) -> str:
    is_win = standing.top == 1 and not standing.deals_won
    return _("Chance to win the match") if is_win else _("Chance to reach the goal")


def percent_text(chance: float) -> str:
    return f"{round(100 * chance)}%"


def figures_text(advice: Advice, standing: Standing | None) -> str:
    """The chance of the best place that is still open, and of the match's goal."""
    goal = advice.goal_chance
    for_match = f"{goal_name(standing)}: {percent_text(goal)}." if standing and goal is not None else ""
    return sentences(_place_text(advice), for_match)


def _place_text(advice: Advice) -> str:
    place = place_name(advice.place, advice.place + 2).lower()  # the best place open is never the last
    times = round(10 * advice.place_chance)
    if times in (0, 10):
        text = (
            _("You will almost surely finish {place}.")
            if times
            else _("You will hardly ever finish {place}.")
        )
    else:
        text = ngettext(
            "You finish {place} about {count} time in 10.",
            "You finish {place} about {count} times in 10.",
            times,
        )
    return text.format(place=place, count=times)


def plan_text(plan: Plan) -> str:
    """The hand below it shows the plays themselves."""
    if not plan.leads:
        return _("You can play all this without the lead.")
    if plan.leads == 1:
        return _("To play all this, you need the lead once.")
    return _("To play all this, you need the lead {count} times.").format(count=plan.leads)


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.BEST: _("Best"),
        Verdict.GOOD: _("Good"),
        Verdict.INACCURACY: _("Could be better"),
        Verdict.MISTAKE: _("Mistake"),
    }
