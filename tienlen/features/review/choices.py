"""The best moves and the one that was made, side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from tienlen.coach.choices import Choice
from tienlen.coach.grades import Grade
from tienlen.engine.view import View
from tienlen.features.review.words import worth_text
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Style
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import chevron
from tienlen.ui.language import _
from tienlen.ui.words.coach import goal_name, percent_text
from tienlen.ui.words.plays import cards_text, play_name
from tienlen.ui.words.table import place_name

_CARDS_SPELT_OUT = 4


def _move_name(choice: Choice) -> str:
    if not choice.play:
        return _("Pass")
    if len(choice.play.cards) <= _CARDS_SPELT_OUT:
        return cards_text(choice.play.cards)
    name = play_name(choice.play)
    return name[0].upper() + name[1:]


def percentages(chances: Sequence[float]) -> list[int]:
    """Rounded so that they still add up."""
    exact = [100 * chance for chance in chances]
    whole = [int(each) for each in exact]
    by_remainder = sorted(range(len(exact)), key=lambda at: whole[at] - exact[at])
    for at in by_remainder[: round(sum(exact)) - sum(whole)]:
        whole[at] += 1
    return whole


def write_choices(
    flow: Flow,
    choices: Sequence[Choice],
    grade: Grade,
    view: View,
    made: str,
    watch: Callable[[Choice], None],
) -> None:
    """`made` is the tag of the move that was made. The goal is shown only if the moves differ in it."""
    goals = [percent_text(each.goal_chance or 0) for each in choices]
    standing = view.situation.standing
    goal = goal_name(standing) if standing and len({*goals}) > 1 else ""
    with flow.canvas.read_together(is_news=False):
        flow.note(_("What to expect from each move. Pick one to see how it might go."))
    flow.space(gaps.SMALL)
    for at, choice in enumerate(choices):
        name, tag = _move_name(choice), made if choice.is_made else ""
        worth = worth_text(choice.points)
        shares = zip(choice.places, percentages(list(choice.places.values())), strict=True)
        chances = [(place_name(place, view.rules.players), f"{share}%") for place, share in shares]
        for_match = f"{goal}: {goals[at]}" if goal else ""
        description = ", ".join(filter(None, (tag, worth, for_match, *map(" ".join, chances))))
        style: Style = "chosen" if choice.play == grade.best.play else "plain"
        with flow.item(
            f"choice{at}", name, partial(watch, choice), style, description=description, padding=gaps.TIGHT
        ) as item:
            top, words = item.y, item.inset(0, gaps.LARGE)
            _write_move(words, name, tag, worth)
            words.note(for_match, theme.GOLD_LIT)
            _write_chances(words, chances)
            chevron(item.canvas, (item.x + item.width - gaps.HAIR, (top + item.y) / 2), 1, theme.GOLD)


def _write_move(flow: Flow, name: str, tag: str, worth: str) -> None:
    canvas, line = flow.canvas, flow.row(gaps.WIDE)
    right = canvas.text(name, line.midleft, styles.STRONG, width=line.w).right + gaps.MEDIUM
    if tag:
        plate = line.inflate(0, -gaps.HAIR)
        plate.x, plate.w = right, canvas.measure(tag, styles.TAG) + gaps.LARGE
        canvas.box(plate, theme.TEXT, plate.h / 2)
        canvas.text(tag, plate.center, styles.TAG, theme.INK, align="centre")
        right = plate.right + gaps.MEDIUM
    if right + canvas.measure(worth) <= line.right:
        canvas.text(worth, line.midright, styles.CAPTION, align="right")
    else:
        flow.note(worth, theme.TEXT)


def _write_chances(flow: Flow, chances: Sequence[tuple[str, str]]) -> None:
    """In columns, so that the eye can run down the moves."""
    canvas = flow.canvas
    widest = max((canvas.measure(f"{place}: 88%") for place, _share in chances), default=0) + 8
    across = max(1, min(4, int(flow.width // widest)))
    for start in range(0, len(chances), across):
        row = cells(flow.ui, flow.space(canvas.line_height()), *[None] * across, gap=0)
        for (place, share), cell in zip(chances[start : start + across], row, strict=False):
            canvas.text(f"{place}: {share}", cell.midleft, styles.CAPTION, theme.SOFT)
