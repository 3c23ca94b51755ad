"""A deal's review in one line, which fills in when the background review ends."""

from pygame import FRect

from tienlen.coach.verdicts import Verdict
from tienlen.features.review.verdicts import draw_verdict, verdict_width
from tienlen.features.review.words import review_line
from tienlen.storage.records import FinishedDeal
from tienlen.storage.reviews import Summary
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _
from tienlen.ui.services import Services


def line_text(services: Services, finished: FinishedDeal) -> str:
    if summary := services.save.summary_of(finished.id):
        return review_line(summary)
    if services.reviewer.has_failed(finished.id):
        return _("The coach could not grade this deal")
    return _("Analysing the deal…")


def _worst(summary: Summary) -> Verdict:
    if summary.mistakes:
        return Verdict.MISTAKE
    return Verdict.INACCURACY if summary.inaccuracies else Verdict.BEST if summary.decisions else Verdict.GOOD


def write_line(flow: Flow, services: Services, finished: FinishedDeal) -> FRect:
    canvas, summary, text = flow.canvas, services.save.summary_of(finished.id), line_text(services, finished)
    if not summary:
        return flow.text(text, colour=theme.SOFT)
    width = verdict_width(canvas)
    draw_verdict(
        canvas, _worst(summary), (flow.x + width / 2, flow.y + canvas.line_height(styles.LABEL) / 2), width
    )
    return flow.inset(width + gaps.SMALL).text(text, styles.LABEL)
