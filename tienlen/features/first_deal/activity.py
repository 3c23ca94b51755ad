"""The first deal at the table: Bà Tư's line, the button that she points at, and the ending."""

import pygame

from tienlen.engine.deal import Deal
from tienlen.engine.play import Kind
from tienlen.features.first_deal import words
from tienlen.features.first_deal.session import FirstDealSession
from tienlen.features.first_deal.tips import Topic
from tienlen.features.journey.door import Journey
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.portraits import TEACHER
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.action_bar import COACH_KEYS, HINT_KEYS, PASS_KEYS
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.commands import Words
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.table.messages import Message
from tienlen.ui.table.table import Table
from tienlen.ui.table.teacher import instructing
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.coach import move_text
from tienlen.ui.words.rules import set_title


class FirstDeal(Activity):
    session: FirstDealSession
    place, teacher = "home", TEACHER

    def __init__(self, services: Services, session: FirstDealSession) -> None:
        super().__init__(services, session)
        self._seen = session.deal
        self._aside: Words | None = None  # what she says while the others wait
        self._has_told_of_the_lead = self._has_told_of_suits = False
        self._asked_in: Turn | None = None  # the turn in which Coach was last pressed

    def title(self) -> str:
        return _("A first deal") + " · " + set_title(self.session.rule_set)

    def update(self, seconds: float) -> None:
        before, deal = self._seen, self.session.deal
        if deal is not before:
            self._seen, self._aside = deal, None
            tip, moves = self.session.tips.get(len(before.moves)), deal.moves[len(before.moves) :]
            if tip and moves and moves[0] != tip.cards and not self.session.is_over:
                self._say(lambda: words.aside_text(before, before.play(moves[0])))
        if not (self._has_told_of_the_lead or self._aside) and (leader := self._rival_on_lead(deal)):
            self._has_told_of_the_lead = True
            self._say(lambda: words.lead_text(self.names[leader]))
        if not (self._has_told_of_suits or self._aside):
            self._tell_of_suits(deal)

    def _tell_of_suits(self, deal: Deal) -> None:
        """As soon as a card is beaten by one of its own rank, since that looks like a broken rule."""
        director = self.table.commands.director
        plays = [step.play for step in director.board.pile[-2:] if step.play]
        if director.is_current and deal.turn != PLAYER and not self.session.is_over and len(plays) == 2:
            lower, higher = plays
            if higher.kind is Kind.SINGLE and higher.top.rank == lower.top.rank:
                self._has_told_of_suits = True
                self._say(lambda: words.suits_text(higher, lower))

    def _rival_on_lead(self, deal: Deal) -> int | None:
        is_cleared = self.table.commands.director.is_current and not deal.can_pass
        return deal.turn if is_cleared and deal.turn != PLAYER and not self.session.is_over else None

    def _say(self, aside: Words) -> None:
        self._aside = aside
        self.table.commands.pause(timing.READING_A_LINE)
        self.services.display.redraw()

    def _coach(self) -> None:
        """She gives her own move and reason. The champion's could differ, and uses words not yet taught."""
        commands = self.table.commands
        if commands.hurry_to_turn() and (tip := self.session.tip):
            commands.attend()
            commands.turn.drop_suggestion()
            commands.hand.select(tip.cards)
            self._asked_in = commands.turn
            self.services.play_sound("select")

    def prompt(self, usual: Message) -> Message:
        tip, commands = self.session.tip, self.table.commands
        if self._aside and usual.tone == "waiting":
            return Message(self._aside())
        if not (tip and commands.awaits_player):
            return usual
        instruction = Message(words.tip_text(tip), "prompt", words.tip_note(tip))
        is_asked = self._asked_in is commands.turn and commands.turn.hint is None
        if is_asked and commands.hand.selection == tip.cards:
            instruction = Message(move_text(tip.play), "prompt", words.why_text(tip))
        elif tip.topic in (Topic.PAIRS, Topic.TWOS) and commands.main_action == "play":
            instruction = Message(words.found_text(commands.turn.hint is not None), "prompt")
        return instructing(usual, instruction, commands)

    def tools(self) -> dict[str, Button]:
        is_turn = self.table.commands.awaits_player
        coach = Button("coach", _("Coach"), self._coach, key=COACH_KEYS, enabled=is_turn)
        return {"coach": coach, **self._named_button()}

    def _named_button(self) -> dict[str, Button]:
        """The button that she names is gold, until the player does something else."""
        tip, commands = self.session.tip, self.table.commands
        if not tip or not commands.awaits_player or commands.main_action or commands.hand.raised:
            return {}
        if tip.topic is Topic.PAIRS:
            named = Button("hint", _("Hint"), commands.hint, key=(*HINT_KEYS, pygame.K_RETURN))
        elif tip.topic is Topic.TWOS:
            named = Button("coach", _("Coach"), self._coach, key=(*COACH_KEYS, pygame.K_RETURN))
        elif tip.play is None:
            named = Button("pass", _("Pass"), commands.pass_turn, key=(pygame.K_RETURN, *PASS_KEYS))
        else:
            return {}
        play = Button("play", _("Play"), commands.play, enabled=False)  # it gives up Enter
        return {named.id: named._replace(style="gold"), "play": play}

    def ending(self) -> Scene:
        if self.session.is_won:
            text = _(
                "Playing your last card is called going out, and you went out first. "
                "Now come on a journey through Vietnam, from our table to Tết."
            )
            later = Button("done", _("Later"), self.leave)
            ending = Ending(self, _("You win!"), text, [later, onward(_("Start the journey"), self._set_out)])
            ending.mood = "won"
            return ending
        headline = _("{name} went out first").format(name=self.names[self.session.deal.places[0]])
        text = _("Never mind, nobody learns it in one go. Shall we try the same cards again?")
        buttons = [Button("done", _("Later"), self.leave), onward(_("Try again"), self._try_again)]
        ending = Ending(self, headline, text, buttons)
        ending.mood = "plain"
        return ending

    def _set_out(self) -> None:
        self.services.nav.go_home()
        self.services.nav.push(Journey(self.services))

    def _try_again(self) -> None:
        self.leave()
        open_first_deal(self.services)


def open_first_deal(services: Services) -> None:
    services.nav.push(Table(services, FirstDeal(services, FirstDealSession(services.store, services.worker))))
