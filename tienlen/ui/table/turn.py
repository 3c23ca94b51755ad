"""The player's turn in the making: the selection, the hints and the coach."""

from functools import cached_property

from tienlen.coach.advice import Advice
from tienlen.engine.cards import Card
from tienlen.engine.hints import LegalPlays
from tienlen.engine.play import Play
from tienlen.engine.refusal import Refusal
from tienlen.play.deal_session import DealSession
from tienlen.play.worker import Job
from tienlen.ui.card_images import Highlight
from tienlen.ui.table.hand import Hand


class Turn:
    """It lasts as long as the session's view does."""

    def __init__(self, session: DealSession, hand: Hand) -> None:
        self._session, self.view, self._hand = session, session.view, hand
        self.hint: int | None = None
        self.hints_given = 0
        self.coach: Job[Advice] | None = None  # asked, and not yet shown
        self.advice: Advice | None = None  # while the raised cards are the ones that it advises
        self.advice_on_show: Advice | None = None  # it stays while the player tries other cards

    @cached_property
    def legal_plays(self) -> LegalPlays:
        return LegalPlays(self.view)

    @cached_property
    def hints(self) -> list[Play | None]:
        return self._session.hints

    def next_hint(self) -> None:
        at = 0 if self.hint is None else (self.hint + 1) % len(self.hints)
        play = self.hints[at]
        self.drop_suggestion()
        self.put_advice_away()
        self._hand.select(play.cards if play else ())
        self.hint, self.hints_given = at, self.hints_given + 1

    def take_advice(self, advice: Advice) -> None:
        self.drop_suggestion()
        self._hand.put_plan_away()
        self._hand.select(advice.play.cards if advice.play else ())
        self.advice = self.advice_on_show = advice

    @property
    def shows_more(self) -> bool:
        """The rest of the advice is on show, with the hand laid out by its plan."""
        return self._hand.plan is not None

    def toggle_more(self) -> None:
        if self.shows_more:
            self._hand.put_plan_away()
        elif self.advice:
            self._hand.show_plan(self.advice.plan, self.advice.play is not None)

    def put_advice_away(self) -> None:
        self._hand.put_plan_away()
        self.advice_on_show = None

    def drop_suggestion(self) -> None:
        self.hint = self.advice = self.coach = None

    @property
    def hints_a_pass(self) -> bool:
        return self.hint is not None and self.hints[self.hint] is None

    @property
    def should_pass(self) -> bool:
        """There is nothing else to do, or Hint or the coach has just said so."""
        return not self.legal_plays or self.hints_a_pass or bool(self.advice and not self.advice.play)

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
        if self.advice:  # lighting every legal play would hide which is the coach's
            return ["glow" if held in hand.raised else "plain" for held in hand.held]
        companions = self.legal_plays.companions(hand.selection)
        wanted = self._session.pointed_out
        lights: dict[Card, Highlight] = {
            card: "glow" if wanted is None or card in wanted else "plain" for card in companions or ()
        }
        raised: Highlight = "plain" if companions is None else "glow"
        return [raised if held in hand.raised else lights.get(held.card, "dim") for held in hand.held]
