"""The end of a match at a stop: the standings, the blossoms, and the way on."""

from functools import partial
from typing import Protocol

import pygame
from pygame import FRect

from tienlen.features.journey.blossoms import draw_blossom, draw_goals, draw_keepsake
from tienlen.features.journey.mode import awaits_review
from tienlen.features.journey.people import Person, draw_people
from tienlen.features.journey.route import Stop, is_open, stop_after
from tienlen.features.journey.route_line import draw_route
from tienlen.features.journey.stage import Stage, StageScene, title_drop
from tienlen.features.journey.words import flawless_text, keepsake_name, stop_count_text, stop_words
from tienlen.player import PLAYER
from tienlen.storage.journey import HINTS_TO_BEAT, Blossom
from tienlen.storage.records import SavedMatch
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.celebration import Celebration
from tienlen.ui.finishers import expression_for
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.services import Services
from tienlen.ui.words.table import match_result_text, place_name, points_text, seat_names

_GIFT, _GIFT_WORDS = 150, 170  # the keepsake's height, and the width of the words beside it
_PRIZE, _PRIZE_TOP = 60, 224  # an earned blossom's size, and how far down they lie


class JourneyLike(Protocol):
    """What the end of a match needs of the journey under it."""

    def show(self, stop: Stop) -> None: ...
    def try_stop(self, stop: Stop) -> None: ...


class JourneyEnd(StageScene, OutcomePanel):
    is_overlay = False

    def __init__(
        self,
        services: Services,
        stop: Stop,
        played: SavedMatch,
        earned_before: frozenset[Blossom],
        journey: JourneyLike,
    ) -> None:
        super().__init__(services, stop)
        self._played, self._earned_before, self._journey = played, earned_before, journey
        self._celebration: Celebration | None = None
        self._celebrated = 0  # blossoms

    @property
    def earned(self) -> list[Blossom]:
        """The blossoms that this match earned. The review may add one while the player watches."""
        attempt = self.services.save.journey.attempt(self._played.id)
        is_flawless = bool(attempt and attempt.is_flawless)
        return self.stop.blossoms_for(self._played.match) + [Blossom.FLAWLESS] * is_flawless

    @property
    def is_busy(self) -> bool:
        return super().is_busy or bool(self._celebration and self._celebration.is_busy)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._celebration:
            self._celebration.update(seconds)
        if len(self.earned) > self._celebrated and not self.services.scenery.is_busy and self.age:
            self._celebration, self._celebrated = Celebration(self.services), len(self.earned)
            self.services.display.redraw()

    def _go_on(self, stop: Stop) -> None:
        self.back()
        self._journey.show(stop)

    def _try_again(self) -> None:
        self.back()
        self._journey.try_stop(self.stop)

    def _buttons(self) -> list[Button]:
        again = Button(
            "again", _("Another match") if self.earned else _("Try again"), self._try_again, key=pygame.K_n
        )
        following = stop_after(self.stop)
        if following and is_open(self.services.save.journey, following):
            label = _("On to {stop}").format(stop=stop_words(following).name)
            return [Button("next", label, partial(self._go_on, following), "gold", pygame.K_RETURN), again]
        if self.earned:
            return [Button("next", _("Home"), self.nav.go_home, "gold", pygame.K_RETURN), again]
        return [again._replace(style="gold", key=pygame.K_RETURN)]

    def _title(self) -> tuple[str, str]:
        save, count = self.services.save, len(self.earned)
        if count and not stop_after(self.stop):
            is_champion = PLAYER in self._played.match.winners()
            return _("Champion!") if is_champion else _("Happy New Year!"), _("Your journey is complete.")
        if count:
            blossoms = ngettext(
                "This match earns {count} blossom.", "This match earns {count} blossoms.", count
            )
            is_winner = PLAYER in self._played.match.winners()
            return _("Well played!") if is_winner else _("On you go!"), blossoms.format(count=count)
        attempt = save.journey.attempt(self._played.id)
        if attempt and awaits_review(save, attempt) and Blossom.FLAWLESS not in self._earned_before:
            return _("One moment…"), _("The review may yet earn you a blossom.")
        is_clean = attempt and attempt.is_over and not (attempt.is_spoiled or attempt.unreviewed)
        if attempt and is_clean and attempt.hints_beaten < HINTS_TO_BEAT:
            return _("Not this time"), _("No mistakes! Now find moves that beat the first hint.")
        return _("Not this time"), _("Another try deals new cards.")

    def _people(self) -> list[Person]:
        match, opponents = self._played.match, self._played.opponents
        names, people = seat_names(opponents, self.services.settings), []
        for seat in sorted(range(len(names)), key=match.place):
            standing, id = (
                match.place(seat),
                opponents[seat - 1].id if seat != PLAYER else self.services.settings.face,
            )
            look = expression_for(standing, len(names))
            if seat == PLAYER and standing and self.earned:
                look = "pleased"
            line = place_name(standing, len(names)) + " · " + points_text(match.totals[seat])
            people.append(Person(id, names[seat], line, look, not standing))
        return people

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save, stop, earned = self.services.save, self.stop, self.earned
        if self._celebration:
            self._celebration.draw_fireworks(canvas)
        stage = self.draw_stage(canvas, stop_count_text(stop) + " · " + stop_words(stop).name, *self._title())
        draw_route(ui, stage.route, save.journey, stop)
        canvas.text(
            self._result_text(), stage.heading.midleft, styles.HEADING, theme.GOLD, width=stage.heading.w
        )
        draw_people(canvas, stage.people, self._people())
        draw_goals(canvas, stage.goals, stop, earned, self._notes())
        row = Flow(ui, stage.goals.x, stage.goals.bottom - button_height(canvas), stage.goals.w)
        row.buttons(self._buttons(), fill=True)
        if earned:
            self._draw_prizes(ui, stage)
        Flow(ui, stage.card.x, gaps.LARGE, stage.card.w).buttons(right=[self.back_button()])
        if self._celebration:
            self._celebration.draw_over(canvas)

    def _result_text(self) -> str:
        return match_result_text(
            self._played.match, seat_names(self._played.opponents, self.services.settings)
        )

    def _notes(self) -> dict[Blossom, str]:
        save, earned = self.services.save, self.earned
        notes = {each: _("Earned before") for each in self._earned_before}
        notes |= {each: _("New!") for each in earned if each not in self._earned_before}
        if Blossom.FLAWLESS not in earned and (attempt := save.journey.attempt(self._played.id)):
            notes[Blossom.FLAWLESS] = flawless_text(save, attempt)
        return notes

    def _draw_prizes(self, ui: Widgets, stage: Stage) -> None:
        canvas, keepsake = ui.canvas, self.stop.keepsake
        pitch = _PRIZE + gaps.SMALL
        plate = FRect(stage.heading.x, 0, len(Blossom) * pitch + gaps.WIDE, pitch + gaps.SMALL)
        below_title = _PRIZE_TOP + canvas.grown(_PRIZE) - _PRIZE + title_drop(stage)
        plate.centery = min(stage.vista - plate.h / 2 - gaps.MEDIUM, below_title)
        canvas.box(plate, theme.BAR, plate.h / 2)
        for at, each in enumerate(Blossom):
            draw_blossom(
                canvas, (plate.centerx + pitch * (at - 1), plate.centery), _PRIZE, each in self.earned
            )
        if self._earned_before:
            return
        name, is_in_use = (
            keepsake_name(keepsake),
            getattr(self.services.settings, keepsake.setting) == keepsake.value,
        )
        width = max(canvas.grown(_GIFT_WORDS), canvas.measure(name, styles.STRONG) + gaps.HAIR)
        picture = _GIFT * CARD_ASPECT + 2 * gaps.LARGE
        gift = FRect(0, 0, picture + width + gaps.LARGE, _GIFT + 2 * gaps.LARGE)
        gift.bottomright = stage.card.right, stage.route.top - gaps.MEDIUM
        canvas.box(gift, theme.PANEL, gaps.SHEET_CORNER, theme.GOLD)
        draw_keepsake(canvas, keepsake, (gift.x + picture / 2, gift.centery), _GIFT)
        height = canvas.line_height() + canvas.line_height(styles.STRONG) + gaps.LARGE + button_height(canvas)
        words = Flow(ui, gift.x + picture, gift.centery - height / 2, width)
        with canvas.read_together():
            words.note(_("Yours to keep"))
            words.text(name, styles.STRONG, theme.GOLD)
        words.space(gaps.LARGE)
        use = partial(self.services.prefs.change, **{keepsake.setting: keepsake.value})
        button = (
            Button("use", _("In use"), None) if is_in_use else Button("use", _("Use it"), use, key=pygame.K_u)
        )
        words.buttons([button], fill=True)
