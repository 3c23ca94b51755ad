"""Plays each beat's sound and the opponents' reactions, at the instant that its cards land."""

from collections.abc import Callable, Sequence

from tienlen.bots.opponents import Opponent
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.services import Services
from tienlen.ui.table.director import Beat, Director
from tienlen.ui.table.talk import Speech, Talk
from tienlen.ui.words.talk import talk_line, voices


class Audience:
    def __init__(
        self,
        services: Services,
        opponents: Sequence[Opponent],
        reacts: bool,
        greeting: Callable[[], tuple[int, str] | None],
    ) -> None:
        self._services, self._reacts, self._greeting = services, reacts, greeting
        self._greeted: tuple[Speech | None, str] = None, ""  # a greeting, and the activity's words for it
        self.talk = Talk(opponents, services.lines_said, seed=services.save.deals_played)
        self._in_the_air: Beat | None = None  # a chop that has yet to land
        voices(services.prefs.language)  # read now, and not while cards fly

    @property
    def words(self) -> str:
        """What is being said, if the player wants to hear it."""
        speech = self.talk.speech
        if not speech or not self._services.settings.table_talk:
            return ""
        if speech is self._greeted[0]:
            return self._greeted[1]
        return talk_line(self._services.prefs.language, speech.character, speech.event, speech.number)

    def on_beat(self, beat: Beat, passes_itself: bool) -> None:
        self._land()
        if beat.moment == "chop" and self._services.prefs.motion:
            self._in_the_air = beat
            self._services.play_sound("swing")
        else:
            self._take(beat)
        if beat.board.turn == PLAYER and beat.moment is None and not passes_itself:
            self._services.play_sound("tense_turn" if beat.board.is_tense else "turn")

    def update(self, seconds: float, director: Director) -> None:
        if self.talk.update(seconds):
            self._services.display.redraw()
        if director.elapsed >= timing.SLAM:
            self._land()

    def _land(self) -> None:
        if beat := self._in_the_air:
            self._in_the_air = None
            self._take(beat)

    def _take(self, beat: Beat) -> None:
        if beat.sound:
            self._services.play_sound(beat.sound)
        if beat.is_jump or beat.moment == "dealing":
            self.talk.hush()
        if beat.seen and self._reacts:
            self.talk.react(beat.seen)
            if not (beat.seen.history or beat.seen.places) and (greeting := self._greeting()):
                self.talk.say(greeting[0], "hello")
                self._greeted = self.talk.speech, greeting[1]
