"""The review's words: on the move in view, and on the deal as a whole."""

from collections.abc import Callable

from tienlen.coach.choices import Choice
from tienlen.coach.grades import Grade
from tienlen.coach.verdicts import ERRORS, Verdict
from tienlen.features.review.choices import write_choices
from tienlen.features.review.review import Review
from tienlen.features.review.verdicts import VERDICT_COLOURS, write_verdict
from tienlen.features.review.words import amount_text
from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import meter
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.words.coach import plan_groups_text, plan_text, reason_text, verdict_names
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names, result_text

_VERDICT_HEIGHT = 28


def _headline(review: Review, at: int, names: Names) -> str:
    deal, turn = review.deal, review.positions[at].turn
    if at == len(deal.moves) and review.result:
        return result_text(review.result, names)
    if at == len(deal.moves):
        return _("The moves stop here, before the end of the deal")
    if turn is not None and turn != PLAYER:
        return _("{name} is to play").format(name=names[turn])
    return (
        _("You played {play}").format(play=cards_text(deal.moves[at])) if deal.moves[at] else _("You passed")
    )


def write_comment(flow: Flow, review: Review, at: int, names: Names, watch: Callable[[Choice], None]) -> None:
    deal, grade = review.deal, review.grades.get(at)
    # The move's number makes the words new, so a screen reader says a verdict even if it repeats.
    with flow.canvas.read_together(_("Move {count}").format(count=review.shown_moves.index(at) + 1)):
        flow.text(_headline(review, at, names), styles.HEADING)
        if at < len(deal.moves) and review.positions[at].turn == PLAYER and at not in review.decisions:
            flow.note(_("There was no real choice here."))
        if grade:
            _write_grade(flow, grade, names)
    if plan := review.plan_at(at):
        flow.space(gaps.TIGHT)
        summary = _("Your hand: {plan}").format(plan=plan_text(plan))
        flow.canvas.describe(sentences(summary, plan_groups_text(plan)), flow.note(summary), is_news=False)
    if choices := review.choices.get(at):
        flow.space(gaps.MEDIUM)
        write_choices(flow, choices, review.grades[at], deal.rules, watch)
    elif at in review.decisions:
        flow.space(gaps.TIGHT)
        if not review.has_failed(at):
            flow.note(_("The coach is thinking…"))
        elif grade:
            flow.note(_("The coach could not compare the moves."))
        else:
            flow.note(_("The coach could not grade this move."))


def _write_grade(flow: Flow, grade: Grade, names: Names) -> None:
    canvas, line, verdict = flow.canvas, flow.row(_VERDICT_HEIGHT), grade.verdict
    right = write_verdict(
        canvas, line, verdict, verdict_names()[verdict], styles.STRONG, VERDICT_COLOURS[verdict]
    ).right
    if verdict in ERRORS:  # a good move's loss may be only noise
        note = _("It cost you {amount}").format(amount=amount_text(grade.loss))
        if right + gaps.MEDIUM + canvas.measure(note) <= line.right:
            canvas.text(note, (right + gaps.MEDIUM, line.centery), styles.CAPTION, theme.SOFT)
        else:
            flow.note(note)
    if verdict is not Verdict.BEST:
        better = cards_text(grade.best.play.cards) if grade.best.play else _("Pass").lower()
        text = _("Better: {move}") if verdict in ERRORS else _("The coach’s choice: {move}")
        flow.text(text.format(move=better), styles.STRONG, theme.GOLD_LIT)
    for reason in grade.best.reasons:
        flow.space(gaps.HAIR)
        flow.text(reason_text(reason, names), styles.CAPTION)


def write_summary(flow: Flow, review: Review, at: int) -> None:
    flow.space(gaps.MEDIUM)
    flow.canvas.box(flow.space(1), theme.LINE)
    flow.space(gaps.MEDIUM)
    if review.progress < 1:
        flow.text(_("Analysing the deal…"), styles.TAG)
        flow.space()
        meter(flow.canvas, flow.space(gaps.MEDIUM), review.progress)
        return
    flow.heading(_("The whole deal"))
    _write_skill(flow, review)
    flow.space(gaps.TIGHT)
    if luck := review.luck:
        flow.text(
            _("Your cards were better than {share} hands in 100").format(share=round(100 * luck.percentile)),
            styles.CAPTION,
        )
    elif review.deal.origin.instant_win:
        flow.text(_("An instant win decided this deal"), styles.CAPTION)
    if review.totals.ungraded or review.has_failed(at):
        flow.space()
        flow.buttons([Button("regrade", _("Ask the coach again"), review.grade_again)])


def _write_skill(flow: Flow, review: Review) -> None:
    """A deal with no graded move gets no verdict, because it would read as perfect play."""
    loss, verdicts, ungraded = review.totals
    if not review.decisions:
        flow.text(_("You had no choice to make"), styles.CAPTION)
    elif ungraded == len(review.decisions):
        flow.text(_("The coach could not grade this deal"), styles.CAPTION)
    else:
        if any(verdicts[verdict] for verdict in ERRORS):
            flow.text(_("Your choices cost you {amount}").format(amount=amount_text(loss)), styles.CAPTION)
        else:
            flow.text(_("You played it well"), styles.CAPTION)
        counts = [(verdict, f"{name}: {verdicts[verdict]}") for verdict, name in verdict_names().items()]
        for pair in (counts[:2], counts[2:]):
            for cell, (verdict, text) in zip(
                cells(flow.ui, flow.row(gaps.WIDE), None, None, gap=0), pair, strict=True
            ):
                write_verdict(flow.canvas, cell, verdict, text, styles.TAG, theme.SOFT)
        if ungraded:
            text = ngettext("{count} decision was not graded", "{count} decisions were not graded", ungraded)
            flow.note(text.format(count=ungraded), theme.ROSE)
