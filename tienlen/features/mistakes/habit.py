"""The habit to work on, as Your mistakes and Progress show it."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from tienlen.coach.habits import Habit
from tienlen.features.mistakes.activity import Round, open_round
from tienlen.features.mistakes.exercises import exercises_for
from tienlen.features.mistakes.trend import Trend, costliest_habit, practised_habit, trend_of
from tienlen.features.mistakes.words import habit_words, trend_text
from tienlen.storage.save import Save
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import meter
from tienlen.ui.language import _
from tienlen.ui.services import Services

_METER = 10


def habit_to_work_on(save: Save) -> Habit | None:
    """One that has been practised stays on show once it is no longer the costliest, so its fall is seen."""
    return costliest_habit(save) or practised_habit(save)


def practise(services: Services, habit: Habit) -> None:
    services.store.change(lambda save: replace(save, practised_habit=habit.value))
    open_round(services, Round(exercises_for(habit, services.save, date.today()), habit))


def practise_button(services: Services, habit: Habit) -> Button:
    return Button("habit", _("Work on this habit"), partial(practise, services, habit))


def write_habit(flow: Flow, save: Save, habit: Habit) -> None:
    name, tip = habit_words(habit)
    with flow.canvas.read_together():
        is_costliest = habit is costliest_habit(save)
        flow.text(
            _("Your costliest habit") if is_costliest else _("The habit you worked on"),
            styles.STRONG,
            theme.GOLD,
        )
        flow.text(name, styles.TITLE)
        flow.text(tip)


def write_trend(flow: Flow, save: Save, habit: Habit) -> None:
    trend, earlier = trend_of(habit, save.judged_deals), practised_habit(save)
    is_cheaper = bool(trend and trend.way == "cheaper")
    flow.note(trend_text(trend, len(save.judged_deals)), theme.MINT if is_cheaper else theme.SOFT)
    if trend and (trend.earlier or trend.lately):
        _draw_costs(flow, trend)
    if earlier and earlier is not habit:
        past = trend_of(earlier, save.judged_deals)
        if past and past.way == "cheaper":
            flow.note(
                _("You worked on this, and it is cheaper now: {habit}").format(habit=habit_words(earlier)[0]),
                theme.MINT,
            )


def _draw_costs(flow: Flow, trend: Trend) -> None:
    canvas, costs = flow.canvas, {_("Before"): trend.earlier, _("Lately"): trend.lately}
    indent = max(canvas.measure(label, styles.CAPTION) for label in costs) + gaps.MEDIUM
    with canvas.unread():  # the sentence above says it
        for label, cost in costs.items():
            row = flow.space(canvas.line_height(styles.CAPTION))
            canvas.text(label, row.midleft, styles.CAPTION, theme.SOFT)
            track = FRect(row.x + indent, row.centery - _METER / 2, row.w - indent, _METER)
            meter(canvas, track, cost / max(costs.values()))
