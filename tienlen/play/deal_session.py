"""One deal between the player and computer seats: turns, undo and the coach."""

from collections.abc import Iterable
from functools import partial

from tienlen.bots.opponents import Opponent
from tienlen.coach.advice import Advice, advise
from tienlen.engine.cards import Card
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.hints import hints
from tienlen.engine.play import Play
from tienlen.engine.standing import Standing
from tienlen.play.computer import (
    NEEDS_NUMPY,
    STAND_IN,
    bot_move,
    played_out,
    without_numpy,
    without_search,
)
from tienlen.play.situation import rivals_standing, situation_of
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.store import Store


class DealSession:
    """On its own it keeps no score, which is what "try again from here" needs."""

    allows_undo = allows_coach = shows_levels = True
    hands_face_up = False
    effort = 1.0  # of Master's search

    def __init__(
        self,
        store: Store,
        worker: Worker,
        deal: Deal,
        opponents: tuple[Opponent, ...],
        standing: Standing | None = None,
    ) -> None:
        self.store, self.worker, self.opponents = store, worker, opponents
        self.standing = standing  # of the match, with the player's goal
        self._thought: Job[Cards] | None = None
        self._rest: Job[tuple[Cards, ...]] | None = None
        self._advice: Job[Advice] | None = None
        self._uses_worker = any(each.bot in NEEDS_NUMPY for each in opponents)
        if self._uses_worker:
            worker.start()
        self._undo_floor = len(deal.moves)  # Undo goes back no further than this move
        self._set_deal(deal)

    def _set_deal(self, deal: Deal) -> None:
        self.stop_thinking()
        # Any pause would give a secret turn away, so the quick rule-based player takes it here.
        while deal.is_secret_turn and deal.turn != PLAYER:
            assert deal.turn is not None
            deal = deal.play(bot_move(STAND_IN, deal.view(deal.turn)))
        self.deal, self.view = (
            deal,
            deal.view(PLAYER).told(situation_of(PLAYER, self.opponents, self.standing)),
        )
        self.must_pass = self.is_players_turn and not self.view.moves()  # every frame asks
        self._on_change()

    @property
    def rule_set(self) -> RuleSet:
        """The deal's rules, with their name."""
        return self.store.save.recognising(self.deal.rules)

    @property
    def has_reactions(self) -> bool:
        """Opponents with no level to show are only there to make up a lesson or a puzzle."""
        return self.shows_levels and not self.hands_face_up

    def _on_change(self) -> None:
        """The deal has moved on, or back."""

    def _on_help(self) -> None:
        """The player has used Undo or Coach."""

    @property
    def is_over(self) -> bool:
        return self.deal.is_over

    @property
    def is_players_turn(self) -> bool:
        return self.deal.turn == PLAYER and not self.is_over

    @property
    def player_is_out(self) -> bool:
        return self.view.is_out

    def play(self, cards: Iterable[Card]) -> None:
        """The player's move. Raises IllegalPlay, with nothing changed."""
        if self.is_players_turn:
            self._set_deal(self.deal.play(cards))

    @property
    def will_auto_pass(self) -> bool:
        return self.store.save.settings.auto_pass and self.must_pass

    def auto_pass(self) -> bool:
        """Pass for a player who has no legal play and has asked for that. Returns whether it did."""
        passes = self.will_auto_pass
        if passes:
            self.play(())
        return passes

    @property
    def hints(self) -> list[Play | None]:
        """The moves that Hint offers, in order. None is a pass."""
        return [*hints(self.view)]

    @property
    def pointed_out(self) -> Cards | None:
        """The only cards to light, if a teacher is pointing at some."""
        return None

    def correction_for(self, cards: Cards) -> str | None:
        """Why this legal move is not taken here, if it is not; in English, for the catalogue."""
        return None

    def think(self) -> Cards | None:
        """The move of the computer seat to act, or None while it is still thinking."""
        if self._thought is None:
            self._thought = self._start_thought()
        return self._thought.required_result()

    def _start_thought(self) -> Job[Cards]:
        seat = self.deal.turn
        assert seat is not None
        bot, view = self.opponents[seat - 1].bot, self.deal.view(seat)
        if bot in NEEDS_NUMPY:
            return self.worker.submit(
                partial(bot_move, bot, view, self.effort, rivals_standing(self.standing)),
                partial(bot_move, STAND_IN, view),
            )
        return self.worker.submit_light(partial(bot_move, bot, view))

    @property
    def is_computers_turn(self) -> bool:
        return not self.is_over and not self.is_players_turn

    def play_computer(self) -> bool:
        """Make the computer's move if it is ready, and say whether it was."""
        cards = self.think() if self.is_computers_turn else None
        if cards is not None:
            self._set_deal(self.deal.play(cards))
        return cards is not None

    def skip_to_end(self) -> None:
        """Once the player is out, call this until the deal is over."""
        if self._rest is None:
            self.stop_thinking()
            light = partial(played_out, self.deal, without_numpy(self.opponents))
            heavy = partial(
                played_out, self.deal, without_search(self.opponents), rivals_standing(self.standing)
            )
            self._rest = (
                self.worker.submit(heavy, light) if self._uses_worker else self.worker.submit_light(light)
            )
        if moves := self._rest.required_result():
            self._set_deal(self.deal.after(moves))

    def leave(self) -> None:
        """The player is getting up from the table."""
        self.stop_thinking()

    def stop_thinking(self) -> None:
        for job in (self._thought, self._rest, self._advice):
            self.worker.cancel(job)
        self._thought = self._rest = self._advice = None

    @property
    def can_undo(self) -> bool:
        moved = len(self.deal.moves) > self._undo_floor and any(s.seat == PLAYER for s in self.view.history)
        return self.allows_undo and not self.is_over and not self.player_is_out and moved

    def undo(self) -> bool:
        """Go back to the player's previous decision, and say whether there was one."""
        if not self.can_undo:
            return False
        deal, decision = self.deal.rewound(self._undo_floor), None
        for cards in self.deal.moves[self._undo_floor :]:
            if deal.turn == PLAYER and (not self.store.save.settings.auto_pass or deal.state().moves()):
                decision = deal
            deal = deal.play(cards)
        if decision is not None:
            self._on_help()
            self._set_deal(decision)
        return decision is not None

    def ask_coach(self) -> Job[Advice] | None:
        if self.allows_coach and self.is_players_turn:
            if self._advice is None or self._advice.has_failed:
                self.worker.start(at_once=True)
                self._advice = self.worker.submit(partial(advise, self.view))
                self._on_help()
                self._on_change()
            return self._advice
        return None
