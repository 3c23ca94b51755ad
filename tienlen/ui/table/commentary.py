"""The review's words: on the move in view, and on the deal as a whole."""

from pygame import FRect

from tienlen.coach.grades import Grade, Verdict
from tienlen.player import PLAYER
from tienlen.session.review import Review
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.language import _, ngettext
from tienlen.ui.table.graph import VERDICT_COLOURS, draw_verdict, verdict_width
from tienlen.ui.words.coach import advice_text, verdict_names
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names, number_text, result_text


def _headline(flow: Flow, text: str) -> None:
    flow.text(text, 16, weight="SemiBold")


def write_comment(flow: Flow, review: Review, at: int, names: Names) -> None:
    deal, turn = review.deal, review.positions[at].turn
    if at == len(deal.moves) and review.result:
        _headline(flow, result_text(review.result, names))
    elif at == len(deal.moves):
        _headline(flow, _("The moves stop here, before the end of the deal"))
    elif turn is not None and turn != PLAYER:
        _headline(flow, _("{name} is to play").format(name=names[turn]))
    else:
        cards = cards_text(deal.moves[at])
        _headline(flow, _("You played {play}").format(play=cards) if cards else _("You passed"))
        if grade := review.grades.get(at):
            _write_grade(flow, grade, names)
        elif at not in review.decisions:
            flow.note(_("There was no real choice here."))
        elif review.progress < 1:
            flow.note(_("The coach is thinking…"))
        else:
            flow.note(_("The coach could not grade this move."))


def _write_grade(flow: Flow, grade: Grade, names: Names) -> None:
    canvas, line = flow.canvas, flow.row(26)
    name, colour = verdict_names()[grade.verdict], VERDICT_COLOURS[grade.verdict]
    right = _write_verdict(flow, line, grade.verdict, name, colour).right + 12
    note = _("{points} points expected").format(points=number_text(grade.points, 1))
    if grade.verdict in (Verdict.INACCURACY, Verdict.MISTAKE):  # a good move's loss may be only noise
        note = _("gave up {points} points").format(points=number_text(grade.loss, 2))
    if right + canvas.measure(note) <= line.right:
        canvas.text(note, (right, line.centery), 15, theme.SOFT)
    else:
        flow.note(note)
    flow.text(_("Coach") + " · " + advice_text(grade.best, names), 15)


def _write_verdict(flow: Flow, line: FRect, verdict: Verdict, text: str, colour: theme.Colour) -> FRect:
    width = verdict_width(flow.canvas)
    draw_verdict(flow.canvas, verdict, (line.x + width / 2, line.centery))
    return flow.canvas.text(text, (line.x + width + 8, line.centery), 15, colour, "SemiBold")


def write_summary(flow: Flow, review: Review) -> None:
    if review.progress < 1:
        _headline(flow, _("Analysing the deal…"))
        flow.space()
        track = flow.space(12)
        flow.canvas.box(track, theme.BUTTON, 6)
        flow.canvas.box(FRect(track.topleft, (max(12, track.w * review.progress), 12)), theme.GOLD, 6)
        return
    _write_skill(flow, review)
    flow.space(4)
    if luck := review.luck:
        _headline(flow, _("Luck: better than {share}% of hands").format(share=round(100 * luck.percentile)))
        worth = _("Worth {points} points; an average hand, {average}")
        flow.note(worth.format(points=number_text(luck.points, 1), average=number_text(luck.average, 1)))
    elif review.deal.origin.instant_win:
        _headline(flow, _("Luck: an instant win decided this deal"))


def _write_skill(flow: Flow, review: Review) -> None:
    """No figure is given unless something was graded: nothing lost would read as perfect play."""
    loss, verdicts, ungraded = review.totals
    if not review.decisions:
        _headline(flow, _("You had no choice to make"))
    elif ungraded == len(review.decisions):
        _headline(flow, _("The coach could not grade this deal"))
    else:
        _headline(flow, _("Skill: your choices cost {points} points").format(points=number_text(loss, 2)))
        counts = [(verdict, f"{name}: {verdicts[verdict]}") for verdict, name in verdict_names().items()]
        for pair in (counts[:2], counts[2:]):
            for cell, (verdict, text) in zip(
                cells(flow.ui, flow.row(23), None, None, gap=0), pair, strict=True
            ):
                _write_verdict(flow, cell, verdict, text, theme.SOFT)
        if ungraded:
            text = ngettext("{count} decision was not graded", "{count} decisions were not graded", ungraded)
            flow.note(text.format(count=ungraded), theme.ROSE)
    if ungraded:
        flow.space(4)
        flow.buttons([Button("regrade", _("Ask the coach again"), review.grade_again)])
