"""How to type in a deal from a real table, with an example under the player's own rules."""

import re
from functools import lru_cache
from itertools import count

import pygame

from tienlen.engine.deal import Deal
from tienlen.engine.hints import hints
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.features.review.pasting import paste_deal
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services

_WIDTH, _LEAST_COLUMN = 1120, 380
_ANSWERED = 3  # moves; the rest of the first trick is passes, to keep it short


@lru_cache(maxsize=1)
def example(rules: Rules) -> str:
    """The first trick of a deal and the start of the second, as seat 0 saw them."""
    deals = (Deal.start(rules, numbered_hands(number, rules)) for number in count(1))
    deal = next(each for each in deals if each.turn == 0)
    while deal.turn is not None:
        view = deal.view(deal.turn)
        if any(step.leads for step in view.history[1:-1]):
            break
        plays = hints(view) if len(view.history) < _ANSWERED or not view.can_pass else []
        deal = deal.play(plays[0].cards if plays else ())
    return re.sub(r"(?m)^(Seat [1-9]:).*", r"\1 ?", deal.to_text())


class TypingHelp(Panel):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._example = example(services.save.current_rules.rules)
        self._reply, self._is_refusal = "", False

    def _copy(self) -> None:
        self._is_refusal = not copy_text(self._example)
        copied = _("Copied. Paste it into any notes app, change it, and copy it from there.")
        self._reply = _("The clipboard would not take the deal") if self._is_refusal else copied

    def _paste(self) -> None:
        self._reply, self._is_refusal = paste_deal(self.services), True

    def resume(self) -> None:
        """The pasted deal's review has closed, so go back to the list that now holds it."""
        self.back()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        subtitle = _("You need only your own cards and the moves")
        with Sheet(ui, _("A deal from your own table"), _WIDTH, subtitle) as sheet:
            if self._reply:
                colour = theme.ROSE if self._is_refusal else theme.MINT
                with sheet.well(colour) as well:
                    well.text(self._reply, styles.CAPTION, colour)
                sheet.pin()
            steps, sample = sheet.columns(2, _LEAST_COLUMN)
            for heading, text in _steps():
                with canvas.read_together():
                    steps.heading(heading)
                    steps.text(text, styles.CAPTION)
                steps.space(gaps.MEDIUM)
            with sample.well(theme.TRIM) as well:
                for line in self._example.splitlines():
                    well.text(line, styles.NOTICE)
            sheet.footer(
                [self.back_button()],
                [
                    Button("example", _("Copy the example"), self._copy, key=Ctrl(pygame.K_c)),
                    Button(
                        "paste", _("Paste my deal"), self._paste, "gold", (Ctrl(pygame.K_v), pygame.K_RETURN)
                    ),
                ],
            )


def _steps() -> list[tuple[str, str]]:
    return [
        (
            _("Start from the example"),
            _("Copy it into any notes app. It has the rules that you play by here."),
        ),
        (
            _("Put in your cards"),
            _(
                "You are seat 0, and the others follow in the order of play. "
                "Leave ? for hands that you did not see."
            ),
        ),
        (
            _("Say who began"),
            _(
                "After Leader, keep “lowest” if the lowest card opened. "
                "Otherwise put the number of the seat that led."
            ),
        ),
        (
            _("Write the moves"),
            _(
                "Each is a seat in brackets, then its cards or “pass”. Write every pass. "
                "S, C, D and H are spades, clubs, diamonds and hearts. Stop wherever you like."
            ),
        ),
    ]
