"""The player's turn in the making: the selection, the hints, the coach, and what to say about them."""

from functools import cached_property

from tienlen.coach.advice import Advice
from tienlen.engine.hints import LegalPlays, hints
from tienlen.engine.play import Play
from tienlen.engine.refusal import Refusal
from tienlen.engine.view import View
from tienlen.session.worker import Job
from tienlen.ui.card_images import Highlight
from tienlen.ui.language import _
from tienlen.ui.table.hand import Hand
from tienlen.ui.words.plays import card_text, play_phrase


class Turn:
    """It lasts as long as its view does."""

    def __init__(self, view: View, hand: Hand) -> None:
        self.view, self._hand = view, hand
        self.hint: int | None = None
        self.coach: Job[Advice] | None = None  # asked, and not yet shown
        self.advice: Advice | None = None

    @cached_property
    def legal_plays(self) -> LegalPlays:
        return LegalPlays(self.view)

    @cached_property
    def hints(self) -> list[Play]:
        return hints(self.view)

    def next_hint(self) -> None:
        self.hint = 0 if self.hint is None else (self.hint + 1) % len(self.hints)
        self.advice = self.coach = None
        self._hand.select(self.hints[self.hint].cards)

    def take_advice(self) -> bool:
        """Select the coach's move once it comes. Returns False if the coach failed."""
        if self.coach and self.coach.done:
            self.advice, self.coach, self.hint = self.coach.result, None, None
            if not self.advice:
                return False
            self._hand.select(self.advice.play.cards if self.advice.play else ())
        return True

    def complete_selection(self) -> None:
        if self.view.table and (only := self.legal_plays.only_play_with(self._hand.selection)):
            self._hand.select(only)

    @property
    def selected(self) -> Play | Refusal | None:
        return self.view.check(self._hand.selection) if self._hand.raised else None

    @property
    def objection(self) -> Refusal | None:
        """What is wrong with the selection, unless more cards could still mend it."""
        selected = self.selected
        if not isinstance(selected, Refusal) or self.legal_plays.companions(self._hand.selection) is not None:
            return None
        return selected

    def highlights(self) -> list[Highlight]:
        hand = self._hand
        companions = self.legal_plays.companions(hand.selection)
        raised: Highlight = "plain" if companions is None else "glow"
        return [
            raised if held in hand.raised else "glow" if held.card in (companions or ()) else "dim"
            for held in hand.held
        ]

    def prompt(self) -> tuple[str, str]:
        view = self.view
        if view.table is None:
            if view.must_include:
                return _("Your turn"), _("Open with the {card}").format(card=card_text(view.must_include))
            return _("Your turn"), _("Lead anything you like")
        play = play_phrase(view.table)
        if view.is_secret_turn:
            return _("You may still chop"), _("Chop {play}, or pass").format(play=play)
        if not self.legal_plays:
            return _("Your turn"), _("No legal play, so pass")
        return _("Your turn"), _("Beat {play}, or pass").format(play=play)
