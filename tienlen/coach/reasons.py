"""What a reason is, and its sentence. The English is written only here; the screens translate it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tienlen.engine.play import Kind, Play
from tienlen.phrases import N_, Translate, cards_text, play_name, play_phrase


class Family(Enum):
    FORCED = auto()  # there is no choice, or no doubt
    PLAN = auto()
    LEAD = auto()
    DANGER = auto()
    READING = auto()
    STAKES = auto()
    SEARCH = auto()  # no other family tells the moves apart
    CLOSE = auto()  # nothing tells the moves apart, so this is a remark and not a reason


class ReasonKind(Enum):
    """In a sentence, `other` is the move that it is set against, `ours` a figure and `theirs` that move's."""

    NO_ANSWER = Family.FORCED, N_("You have no legal play.")
    ONLY_PLAY = Family.FORCED, N_("It is your only legal move.")
    GOES_OUT = Family.FORCED, N_("It plays your last cards.")
    SOLVED = (
        Family.FORCED,
        N_("Counting cards shows {name}'s hand: this is sure to go out first, and {other} is not."),
    )
    SOLVED_POINTS = (
        Family.FORCED,
        N_("Counting cards shows {name}'s hand: best play now scores {ours}; after {other}, {theirs}."),
    )

    BREAKS = Family.PLAN, N_("{other} would break up your {named}.")
    SPLITS_SET = Family.PLAN, N_("Your {named} can go in one play, and {other} would split them.")
    KEEPS_BOMB = Family.PLAN, N_("It keeps your bomb, {named}, ready to chop; {other} would give that up.")
    KEEPS_CHOICE = Family.PLAN, N_("It keeps open the choice of playing your {named}; {other} would not.")
    SAVES_WINNER = (
        Family.PLAN,
        N_("Save {other}: it is a winner, and you will want a lead later for your {named}."),
    )
    KEEPS_WINNER = (
        Family.PLAN,
        N_("It keeps a winner, your {named}, to take a lead later; {other} would cost you that."),
    )
    KEEPS_HIGHER = (
        Family.PLAN,
        N_("It sheds the lower cards first and keeps {other}, which can beat more later."),
    )
    SHEDS = (
        Family.PLAN,
        N_("It keeps your strong cards and cuts the plays that you need to {ours}; a pass leaves {theirs}."),
    )
    SHEDS_LOOSE = (
        Family.PLAN,
        N_("It sheds a loose card while you have the lead; after {other} you would still be stuck with it."),
    )
    FEWER_PLAYS = (
        Family.PLAN,
        N_("After {other} you would need {theirs} more plays to go out; after this, {ours}."),
    )
    FEWER_SINGLES = Family.PLAN, N_("It leaves fewer loose cards: {ours}, against {theirs} after {other}.")
    FEWER_LEADS = (
        Family.PLAN,
        N_("The rest of your hand then needs fewer leads: {ours}, against {theirs} after {other}."),
    )
    USES_LEAD = (
        Family.PLAN,
        N_("Use the lead for it: it is unlikely to find a play to follow, and {other} probably will."),
    )
    HAS_COVER = (
        Family.PLAN,
        N_("If it is beaten, your {named} may win the lead back; you have no such cover for {other}."),
    )

    SURE_WAY_OUT = (
        Family.LEAD,
        N_("Nobody can beat it, and you can keep the lead until you are out; {other} may give it away."),
    )
    TAKES_LEAD = Family.LEAD, N_("Nobody can beat it, so the lead is yours; passing gives it away.")
    UNBEATABLE = (
        Family.LEAD,
        N_("Nobody can beat it, so the lead is yours; after {other}, it is yours {seldom}."),
    )
    HOLDS = Family.LEAD, N_("It goes unbeaten {often}; {other}, {seldom}.")
    LEAD_NEXT = Family.LEAD, N_("You get the next lead {often}; after {other}, {seldom}.")
    LEAD_FOR = (
        Family.LEAD,
        N_("You need the lead for your {named}, and get it {often}; after {other}, {seldom}."),
    )
    WASTED = Family.LEAD, N_("Keep {other} for a better moment: played now, it is beaten {seldom}.")

    CANNOT_FOLLOW = (
        Family.DANGER,
        N_("{name} has too few cards to follow it, but after {other} goes out {seldom}."),
    )
    LETS_OUT = (
        Family.DANGER,
        N_("After {other}, {name} goes out in this trick {seldom}; after this, {often}."),
    )
    GIVES_LEAD = (
        Family.DANGER,
        N_("{name} is nearly out, and after {other} gets the lead {seldom}; after this, {often}."),
    )

    PASSED_BEFORE = (
        Family.READING,
        N_("{name} passed on {shown}, so probably cannot beat this, but may well beat {other}."),
    )
    LED_BEFORE = Family.READING, N_("{name} led {shown} earlier, and can probably beat {other} but not this.")

    CHOPS = Family.STAKES, N_("It chops, for a stake of {ours}; {other} lets that go.")
    CHOP_RISK = Family.STAKES, N_("{other} gets chopped {seldom}, and being chopped costs points.")
    FREEZE_RISK = Family.STAKES, N_("You have not played yet: pass, and you end up frozen {seldom}.")
    TWO_RISK = Family.STAKES, N_("After {other}, you are caught with a 2 {seldom}; after this, {often}.")
    SHEDS_MORE = (
        Family.STAKES,
        N_("If a rival goes out you pay for each card: this leaves {ours}, and {other} leaves {theirs}."),
    )

    LEAD_BACK = Family.SEARCH, N_("In trial deals you win the lead back {often}; after {other}, {seldom}.")
    PLACE = Family.SEARCH, N_("In trial deals you are the next to go out {often}; after {other}, {seldom}.")
    NOT_LAST = Family.SEARCH, N_("In trial deals {other} leaves you last {seldom}; this, {often}.")
    MORE_LEADS = (
        Family.SEARCH,
        N_("In trial deals it wins you more leads: {ours} on average, against {theirs} after {other}."),
    )
    FEWER_LEFT = (
        Family.SEARCH,
        N_("In trial deals you end with fewer cards: {ours} on average, against {theirs} after {other}."),
    )
    POINTS = (
        Family.SEARCH,
        N_("Looking ahead, the coach expects {ours} points from it, against {theirs} after {other}."),
    )

    CLOSE_CALL = Family.CLOSE, N_("It is a close call: {other} is about as good.")

    def __init__(self, family: Family, template: str) -> None:
        self.family, self.template = family, template


@dataclass(frozen=True)
class Reason:
    """What `play` does that `other` does not. None is a pass."""

    kind: ReasonKind
    play: Play | None = None
    other: Play | None = None
    ours: float = 0  # a count, a mean or a chance, after `play`
    theirs: float = 0  # the same after `other`
    named: Play | None = None  # the combination that it speaks of
    seat: int | None = None  # the rival that it speaks of

    def __str__(self) -> str:
        return self.sentence(str, f"seat {self.seat}", lambda number, decimals: f"{number:.{decimals}f}")

    def sentence(self, _: Translate, name: str, number: Callable[[float, int], str]) -> str:
        """`name` is that of `seat`, and `number` writes a figure to so many decimals."""
        decimals = next((n for n in (1, 2) if round(self.ours, n) != round(self.theirs, n)), 2)
        decimals *= isinstance(self.ours, float)
        text = _(self.kind.template).format(
            other=self._other_text(_),
            name=name,
            named=self.named and self._named_text(self.named, _),
            shown=self.named and play_phrase(self.named, _),
            ours=number(self.ours, decimals),
            theirs=number(self.theirs, decimals),
            often=chance_text(self.ours, _),
            seldom=chance_text(self.theirs, _),
        )
        return text[0].upper() + text[1:]

    def _other_text(self, _: Translate) -> str:
        if self.other is None:
            return _("passing")
        phrase = play_phrase(self.other, _)
        is_ambiguous = self.play is not None and phrase == play_phrase(self.play, _)
        # English names a move by its cards alone, but another language may need a verb before them.
        return _("{other_play}").format(
            other_play=cards_text(self.other.in_sequence) if is_ambiguous else phrase
        )

    @staticmethod
    def _named_text(named: Play, _: Translate) -> str:
        return cards_text(named.cards) if named.kind is Kind.SINGLE else play_name(named, _)


def tenths(chance: float) -> int:
    return int(10 * chance + 0.5)


def chance_text(chance: float, _: Translate) -> str:
    """A chance in words. It is only an estimate, so it is not called "always" or "never"."""
    ends = {0: _("almost never"), 1: _("1 time in 10"), 10: _("almost always")}
    return ends.get(tenths(chance)) or _("{count} times in 10").format(count=tenths(chance))
