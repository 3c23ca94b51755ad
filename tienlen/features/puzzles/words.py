"""Puzzles: their themes, rules, hints and refutations."""

from collections.abc import Sequence
from typing import NamedTuple

from tienlen.engine.play import Step
from tienlen.features.puzzles.ideas import Idea, IdeaKind
from tienlen.features.puzzles.progress import Mark
from tienlen.features.puzzles.puzzle import Game, Theme
from tienlen.player import PLAYER
from tienlen.storage.puzzles import MISSES_IN_A_RUN, PuzzleRun
from tienlen.ui.language import _
from tienlen.ui.words.plays import cards_text, play_phrase
from tienlen.ui.words.rules import game_words
from tienlen.ui.words.table import Names, signed


class ThemeWords(NamedTuple):
    name: str
    summary: str


def theme_words() -> dict[Theme, ThemeWords]:
    return {
        Theme.ORDER: ThemeWords(_("The order of leads"), _("Which play goes first, and which must wait?")),
        Theme.SPLITTING: ThemeWords(_("Splitting"), _("Break up a combination to win.")),
        Theme.BLOCKING: ThemeWords(_("Blocking"), _("Shut a rival out before it is too late.")),
        Theme.PASSING: ThemeWords(_("Passing"), _("At some point, pass although you could play.")),
        Theme.CHOPS: ThemeWords(_("Chops"), _("Make a bomb count, or get round one.")),
    }


def difficulty_names() -> dict[int, str]:
    return {1: _("Easy"), 2: _("Medium"), 3: _("Hard")}


def mark_names() -> dict[Mark, str]:
    return {
        Mark.UNSOLVED: _("Not solved"),
        Mark.SOLVED: _("Solved"),
        Mark.CLEAN: _("Solved with no help or slip"),
    }


def game_title(game: Game) -> str:
    return game_words()[game].title


def rules_note(game: Game) -> str:
    """What a solver must know of them."""
    return {
        Game.STANDARD: _(
            "Standard: four of a kind, or three pairs in a row, chop one 2. Four pairs in a row chop two."
        ),
        Game.SOUTHERN: _(
            "Southern: four of a kind also chops two 2s or three pairs in a row. Four pairs chop all that, "
            "even after a pass."
        ),
        Game.NORTHERN: _(
            "Northern: follow suit, or play a 2. Pairs are one colour, runs one suit. No going out on a 2."
        ),
    }[game]


def idea_text(idea: Idea, names: Names) -> str:
    text = {
        IdeaKind.NO_PLAY: _("You have no legal play here, so pass"),
        IdeaKind.GO_OUT: _("Your whole hand is one play."),
        IdeaKind.PASS: _("Think what each play would leave you with. Must you play at all?"),
        IdeaKind.CHOP: _("This is the moment for a bomb."),
        IdeaKind.CHEAPEST: _("No catch at this turn: play cheaply, and break nothing that you need."),
        IdeaKind.BLOCK: _("{name} needs just one more play to win. Do not allow it."),
        IdeaKind.SUITS: _("The cheapest play has the right ranks. Look again at its suits."),
        IdeaKind.SPLIT: _("You will need to break up {cards}."),
        IdeaKind.HIGHER: _("The cheapest answer is not enough. See what the others could play on it."),
        IdeaKind.SURE_LEAD: _("Keep the lead for now: start with a play that nobody can beat."),
        IdeaKind.OPEN_LEAD: _("The right lead can be beaten. Work out what you must keep for afterwards."),
    }[idea.kind]
    cards = cards_text(idea.combination.cards) if idea.combination else ""
    return text.format(name="" if idea.rival is None else names[idea.rival], cards=cards)


def move_text(idea: Idea) -> str:
    if idea.play is None:
        return _("Pass here, and keep your cards")
    return _("Play {play}").format(play=cards_text(idea.play.cards))


def slip_title(refutation: Sequence[Step]) -> str:
    play = refutation[0].play
    return _("{cards} loses").format(cards=cards_text(play.cards)) if play else _("Passing loses")


def refutation_text(refutation: Sequence[Step], names: Names) -> str:
    """How the defence meets the losing move, and how it ends."""
    last = refutation[-1]
    reply = next(step for step in refutation[1:] if step.play)
    assert reply.play and last.play
    if reply is last:
        text = _("{name} goes out with {play}.")
        return text.format(name=names[last.seat], play=play_phrase(last.play))
    if reply.seat == PLAYER:
        start = _("The others pass, and leave you with no lead that wins.")
    else:
        start = _("{name} leads {play}.") if reply.leads else _("{name} answers with {play}.")
    if any(step.play and step.seat == PLAYER for step in refutation[1:]):
        end = _("Even with your best play after that, {name} goes out first.")
    else:
        end = _("Then {name} goes out first.")
    return (
        start.format(name=names[reply.seat], play=play_phrase(reply.play))
        + " "
        + end.format(name=names[last.seat])
    )


def rating_text(rating: int, before: int) -> str:
    text = _("Puzzle rating {rating}").format(rating=rating)
    return text if rating == before else f"{text} ({signed(rating - before)})"


def misses_text(left: int) -> str:
    return _("The next miss ends the run.") if left == 1 else _("That is one miss. The third ends the run.")


def run_text(run: PuzzleRun) -> str:
    text = _("Run: {count} solved, {misses} of {total} misses")
    return text.format(count=run.solved, misses=run.misses, total=MISSES_IN_A_RUN)


def defence_note(names: Names) -> str:
    if len(names) == 2:
        return _("Both hands are face up, and {name} will find the best defence.").format(name=names[1])
    return _("The others team up against you. After you, they play in this order: {names}.").format(
        names=", ".join(names[1:])
    )
