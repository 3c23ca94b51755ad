"""What the coach says in Review: of the whole deal, of one decision, and of a move on the table."""

from tienlen.coach.grades import Grade
from tienlen.coach.reasons import Family, Reason
from tienlen.coach.verdicts import Verdict
from tienlen.engine.deal import Deal
from tienlen.engine.play import Play
from tienlen.engine.standing import Standing
from tienlen.features.review.review import Review
from tienlen.features.review.sitters import Sitters, from_seat
from tienlen.features.review.words import hand_strength
from tienlen.ui.language import _
from tienlen.ui.words.coach import goal_name, move_text, percent_text, reason_text
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.table import instant_win_text, place_name, points_text, step_text


def _subject(sitters: Sitters, seat: int) -> str:
    return _("You") if seat == sitters.own else sitters.names[seat]


def _counted_from_player(sitters: Sitters, seat: int) -> int:
    """The seat's number for the table's words, which call seat 0 "you"."""
    return (seat - sitters.own) % len(sitters.names)


def outcome_text(deal: Deal, sitters: Sitters, seat: int) -> str:
    """How the deal went for this seat. Empty while it is still playing."""
    view, who = deal.view(seat), _subject(sitters, seat)
    if won := deal.origin.instant_win:
        names = from_seat(sitters.names, sitters.own)
        return instant_win_text(_counted_from_player(sitters, won.seat), won.kind, names)
    if seat in view.frozen:
        return _("You were frozen") if seat == sitters.own else _("{name} was frozen").format(name=who)
    if view.place is None:
        return _("{who} lost").format(who=who) if deal.is_over else ""
    if view.place == 0:
        return _("{who} won").format(who=who)
    return _("{who} finished {place}").format(who=who, place=place_name(view.place, len(view.counts)).lower())


def _skill_text(review: Review) -> str:
    _loss, verdicts, ungraded = review.totals
    mistakes, slips = verdicts[Verdict.MISTAKE], verdicts[Verdict.INACCURACY]
    if not review.decisions:
        return _("with no choice to make")
    if mistakes:
        text = _("and one move was costly") if mistakes == 1 else _("and {count} moves were costly")
        return text.format(count=mistakes)
    if slips:
        text = _("and made just one small slip") if slips == 1 else _("and made {count} small slips")
        return text.format(count=slips)
    return _("but I could not judge every move") if ungraded else _("and played it well")


def opening_text(review: Review, sitters: Sitters) -> str:
    """One sentence, which gives the cards' luck and the play's skill separately."""
    outcome, who = outcome_text(review.deal, sitters, review.seat), _subject(sitters, review.seat)
    if review.deal.origin.instant_win:
        return outcome + "."
    if not review.luck:
        start = outcome or _("{who} began this deal").format(who=who)
    else:
        text = _("{outcome} with {hand}") if outcome else _("{who} had {hand}")
        start = text.format(
            outcome=outcome, who=who, hand=hand_strength(100 * review.luck.percentile).lower()
        )
    return f"{start}, {_skill_text(review)}."


def judgement_text(grade: Grade, is_moment: bool) -> str:
    better = move_text(grade.best.play)
    text = {
        Verdict.BEST: _("Well played! I would {move} too.") if is_moment else _("I would {move} too."),
        Verdict.GOOD: _("That was fine, though I would {move}."),
        Verdict.INACCURACY: _("Not bad, but it was better to {move}."),
        Verdict.MISTAKE: _("That was a mistake. It was better to {move}."),
    }[grade.verdict]
    return text.format(move=better[0].lower() + better[1:])


def goal_text(grade: Grade, standing: Standing | None) -> str:
    """Both moves' chances of the match's goal, if that decided between them and the points did not."""
    if not standing or grade.goal_chance is None or grade.best.goal_chance is None:
        return ""
    if grade.best.reason and grade.best.reason.kind.family is Family.MATCH:  # it gives them already
        return ""
    made, better = percent_text(grade.goal_chance), percent_text(grade.best.goal_chance)
    if grade.loss >= grade.cost / 2 or made == better or grade.goal_chance > grade.best.goal_chance:
        return ""
    return _("{goal}: {better} instead of {made}.").format(goal=goal_name(standing), better=better, made=made)


def reason_for(reason: Reason, sitters: Sitters, seat: int) -> str:
    """A reason speaks to the seat that had the choice, so another's is put in quotation marks."""
    words = reason_text(reason, sitters.as_rivals(seat))
    return (
        words
        if seat == sitters.own
        else _("To {name}: “{words}”").format(name=sitters.names[seat], words=words)
    )


def made_label(sitters: Sitters, seat: int) -> str:
    return _("Your move") if seat == sitters.own else _("{name}’s move").format(name=sitters.names[seat])


def made_text(play: Play | None, sitters: Sitters, seat: int) -> str:
    text = _("{who} played {play}") if play else _("{who} passed")
    return text.format(who=_subject(sitters, seat), play=play and play_phrase(play))


def latest_text(position: Deal, sitters: Sitters, seat: int) -> str:
    """The move that was just made, and who leads if the table is clear."""
    view, names = position.view(seat), from_seat(sitters.names, sitters.own)
    told = [
        step_text(step._replace(seat=_counted_from_player(sitters, step.seat)), names)
        for step in view.history[-1:]
    ]
    if (leader := position.turn) is not None and not position.can_pass:
        lead = _("Your lead") if leader == sitters.own else _("{name}’s lead")
        told.append(lead.format(name=sitters.names[leader]))
    return " · ".join(told)


def end_text(review: Review, sitters: Sitters) -> str:
    if review.score is None:
        return _("The moves stop here, before the end of the deal")
    points = points_text(review.score)
    if review.deal.may_have_unseen_fines:
        points = _("{points}, without any fines for unseen cards").format(points=points)
    return f"{outcome_text(review.deal, sitters, review.seat)} · {points}"
