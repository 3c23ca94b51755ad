"""Progress: where the player stands among the characters, their wins and form, and their costliest habit."""

from datetime import date

import pygame
from pygame import FRect

from tienlen.bots.characters import CAST
from tienlen.features.mistakes.door import (
    Mistakes,
    habit_to_work_on,
    practise_button,
    write_habit,
    write_trend,
)
from tienlen.features.progress.details import Statistics
from tienlen.features.progress.figures import write_streak, write_wins
from tienlen.features.progress.rating_page import RatingPage
from tienlen.features.progress.words import form_text, standing_text
from tienlen.storage.save import Save
from tienlen.storage.statistics import Tally, tally_key
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Style
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services

_FACE, _OWN_FACE, _ROAD = 62, 88, 3
_FORM_ACROSS, _FORM_SHOWN, _FORM_DISC = 5, 10, 30
_FORM_WIDTH, _LEAST_HALF = 190, 520


class ProgressPage(StagePanel):
    place = "hue"

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        services, save = self.services, self.services.save
        with StageSheet(ui, _("Progress"), standing_text(save.rating)) as sheet:
            _draw_ladder(sheet, save)
            sheet.space(gaps.MEDIUM)
            canvas.box(sheet.space(1), theme.HAIRLINE)
            sheet.space(gaps.MEDIUM)
            results, habit = sheet.columns(2, _LEAST_HALF)
            _draw_results(results, save)
            _write_habit(habit, services)
            details = Button(
                "details", _("Details"), lambda: self.nav.push(Statistics(services)), key=pygame.K_d
            )
            rating = Button("rating", _("Your rating"), lambda: self.nav.push(RatingPage(services)))
            trophies = Button(
                "trophies", _("Trophies"), lambda: self.nav.push(services.screens.trophies(services))
            )
            style: Style = "gold" if save.due_drills(date.today()) else "plain"
            practise = Button(
                "mistakes", _("Your mistakes"), lambda: self.nav.push(Mistakes(services)), style, pygame.K_m
            )
            sheet.footer([self.back_button(), details, rating, trophies], [practise])


def _draw_ladder(flow: Flow, save: Save) -> None:
    """The characters from the gentlest to the champion, with the player among them once they are rated."""
    canvas, estimate, own = flow.canvas, save.rating.estimate, save.settings.face
    people = [(id, character.name) for id, character in CAST.items()]
    own_at = sum(each.rating <= estimate.value for each in CAST.values()) if estimate else -1
    if estimate:
        people.insert(own_at, (own, _("You")))
    faces, names = flow.space(_OWN_FACE), flow.space(canvas.line_height())
    told = _("From the gentlest to the champion: {names}")
    canvas.describe(told.format(names=", ".join(name for _id, name in people)), faces.union(names))
    needs = [max(_OWN_FACE if id == own else _FACE, canvas.measure(name, styles.TAG)) for id, name in people]
    spare = (flow.width - sum(needs)) / (len(people) - 1)
    xs = [flow.x + sum(needs[:at]) + at * spare + need / 2 for at, need in enumerate(needs)]
    for end, colour in ((xs[-1], theme.LINE), (xs[max(0, own_at)], theme.GOLD)):
        canvas.box(FRect(xs[0], faces.centery - _ROAD / 2, end - xs[0], _ROAD), colour)
    for at, (x, (id, name)) in enumerate(zip(xs, people, strict=True)):
        if at == own_at:
            canvas.disc((x, faces.centery), _OWN_FACE, theme.GOLD)
            draw_portrait(canvas, id, (x, faces.centery), _OWN_FACE - gaps.SMALL, "pleased", theme.GOLD)
            canvas.text(name, (x, names.centery + gaps.HAIR), styles.STRONG, theme.GOLD_LIT, "centre")
        else:
            draw_portrait(
                canvas, id, (x, faces.centery), _FACE, ring=theme.GOLD if at < own_at else theme.LINE
            )
            canvas.text(name, (x, names.centery - gaps.SMALL), styles.CAPTION, theme.SOFT, "centre")


def _draw_results(flow: Flow, save: Save) -> None:
    """The streak and the form are those of deals without help, unless the player has played none."""
    alone, helped = (save.statistics.get(tally_key(assisted), Tally()) for assisted in (False, True))
    tally = alone if alone.deals else helped
    wins, streak, form = flow.split(None, None, _FORM_WIDTH, gap=gaps.SMALL)
    write_wins(wins, save.wins, save.deals_played)
    write_streak(streak, tally)
    _draw_form(form, tally.form[-_FORM_SHOWN:])
    if alone.deals and helped.deals:
        flow.note(_("Deals with Undo or Coach count only in your wins."), theme.FADED)
    flow.space()


def _draw_form(flow: Flow, marks: str) -> None:
    """A disc for each of the latest deals, with the player's place in it."""
    canvas, top = flow.canvas, flow.y
    flow.heading(_("Latest places"))
    flow.space(gaps.TIGHT)
    for start in range(0, _FORM_SHOWN, _FORM_ACROSS):
        row = cells(flow.ui, flow.row(_FORM_DISC + gaps.SMALL), *[None] * _FORM_ACROSS, gap=0)
        for at, cell in enumerate(row, start):
            mark, diameter = marks[at : at + 1], canvas.grown(_FORM_DISC)
            centre = cell.x + diameter / 2, cell.centery
            fill = theme.GOLD if mark == "1" else theme.BUTTON_LIT if mark else theme.CLEAR
            canvas.disc(centre, diameter, fill, None if mark else theme.HAIRLINE)
            canvas.text(mark, centre, styles.TAG, theme.INK if mark == "1" else theme.TEXT, "centre")
    told = form_text(marks) if marks else ""
    canvas.describe(told, FRect(flow.x, top, flow.width, flow.y - top), is_news=False)


def _write_habit(flow: Flow, services: Services) -> None:
    if habit := habit_to_work_on(services.save):
        write_habit(flow, services.save, habit)
        write_trend(flow, services.save, habit)
        flow.space()
        flow.buttons([practise_button(services, habit)])
    else:
        flow.heading(_("Your costliest habit"))
        flow.text(_("None stands out yet. Play on, and the coach will tell you."), colour=theme.SOFT)
