"""What a reason is, and its sentence. The English is written only here; the screens translate it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from tienlen.engine.play import Play
from tienlen.phrases import N_, Translate, cards_text, play_name, play_phrase

_MOST_SPELT_OUT = 4  # cards


class Family(Enum):
    FORCED = auto()  # there is no choice, or no doubt
    MATCH = auto()  # the move is better for the match, and not for this deal's points
    PLAN = auto()
    LEAD = auto()
    DANGER = auto()
    READING = auto()
    STAKES = auto()
    SEARCH = auto()  # no other family tells the moves apart
    CLOSE = auto()  # nothing tells the moves apart, so this is a remark and not a reason


class ReasonKind(Enum):
    """Each sentence stands alone, and names the move that it is about.

    `play` is the better move and `other` the one that it is set against; `play_cards` and `other_cards` are
    their cards. `often` is a chance after `play`, and `seldom` the same chance after `other`.
    `odds` is a second sentence, with the chance of the match's goal after each move.
    """

    NO_ANSWER = Family.FORCED, N_("You have no legal play.")
    ONLY_PLAY = Family.FORCED, N_("Your only legal move is {play}.")
    GOES_OUT = Family.FORCED, N_("You go out with {play}.")
    SOLVED = (
        Family.FORCED,
        N_("Count the cards: after {play} you are sure to go out before {name}, but not after {other}."),
    )
    SOLVED_POINTS = (
        Family.FORCED,
        N_("Count the cards: you can score {ours} after {play}, but only {theirs} after {other}."),
    )
    WAS_LAST = (
        Family.FORCED,
        N_("Nothing would have helped: whatever you played, you were all but sure to come last."),
    )
    WAS_LOST = (
        Family.FORCED,
        N_("Nothing would have helped: whatever you played, you were all but sure to lose the deal."),
    )
    IS_LAST = (
        Family.FORCED,
        N_("Nothing will help now: whatever you play, you are all but sure to come last."),
    )
    IS_LOST = (
        Family.FORCED,
        N_("Nothing will help now: whatever you play, you are all but sure to lose the deal."),
    )

    NEEDS_FIRST = Family.MATCH, N_("You need first place here. {odds}")
    NEEDS_NEXT = Family.MATCH, N_("You need to be the next one out. {odds}")
    SECOND_IS_ENOUGH = Family.MATCH, N_("Second place is enough here. {odds}")
    NOT_LAST_IS_ENOUGH = Family.MATCH, N_("Any place but last is enough here. {odds}")
    STAY_AHEAD = Family.MATCH, N_("You need to go out before {name}. {odds}")
    STOP_RIVAL = Family.MATCH, N_("Just stop {name} from going out first. {odds}")
    MATCH_FIRST = Family.MATCH, N_("Think of the whole match. {odds}")

    BREAKS = Family.PLAN, N_("{other} would break up your {named}.")
    LEAVES_LOOSE = Family.PLAN, N_("{other} would leave {listed} loose in your hand; {play} would not.")
    KEEPS_BOMB = Family.PLAN, N_("Keep your {named} ready to chop a 2: after {other} you would have no bomb.")
    HOLDS_BOMB = Family.PLAN, N_("Do not lead {other_cards} yet: keep that bomb ready to chop a 2.")
    SAVES_WINNER = (
        Family.PLAN,
        N_("Save {other_cards} to win a lead later: you still have {listed} to shed."),
    )
    SPARES_TWOS = (
        Family.PLAN,
        N_("Do not spend {other_cards} at once: one at a time, each 2 can win you a lead."),
    )
    SPARES_HIGH_CARDS = (
        Family.PLAN,
        N_("Do not spend {other_cards} at once: you need high cards while you have {listed} to shed."),
    )
    KEEPS_WINNER = Family.PLAN, N_("{other} would cost you your {named}, which can win you a lead later.")
    KEEPS_HIGHER = (
        Family.PLAN,
        N_("Shed {play_cards} first and keep {other_cards}: higher cards are of more use later."),
    )
    SHEDS = Family.PLAN, N_("Shed {play_cards} while you can: if you pass, the chance may not come again.")
    SHEDS_LOOSE = (
        Family.PLAN,
        N_("Use the lead to shed {play_cards}: after {other} you would still be stuck with that card."),
    )
    USES_LEAD = (
        Family.PLAN,
        N_("You can hardly play {play_cards} without the lead, while {other_cards} can follow later."),
    )
    LEADS_LONGER = (
        Family.PLAN,
        N_("Use the lead for {play_cards}: after {other} you may not get another chance."),
    )
    HAS_COVER = (
        Family.PLAN,
        N_("If someone beats {play_cards}, your {named} may win the lead back; not so after {other}."),
    )

    LOW_CARD_LAST = (
        Family.LEAD,
        N_(
            "{name} has one card left and would go out on {other_cards}. "
            "Play {play_cards} first, and keep {other_cards} for last."
        ),
    )
    RISKY_CARD_LAST = (
        Family.LEAD,
        N_(
            "{name} has one card left and could go out on {other_cards}. "
            "Play {play_cards} first, and keep {other_cards} for last."
        ),
    )
    SURE_WAY_OUT = (
        Family.LEAD,
        N_(
            "Nobody can beat {play_cards}, and you can keep the lead until you are out; not so after {other}."
        ),
    )
    TAKES_LEAD = (
        Family.LEAD,
        N_("Nobody can beat {play_cards}, so you lead next; passing gives the lead away."),
    )
    UNBEATABLE = (
        Family.LEAD,
        N_("Nobody can beat {play_cards}, so you lead next; after {other} you get the lead {seldom}."),
    )
    LEAD_NEXT = Family.LEAD, N_("After {play} you get the next lead {often}; after {other}, {seldom}.")
    KEEPS_LEAD = (
        Family.LEAD,
        N_("Play {play_cards} first: you keep the lead {often}, and can still play {other_cards} next."),
    )
    LEAD_COVERED = (
        Family.LEAD,
        N_("With your {named} to back up {play_cards}, you lead again {often}; after {other}, {seldom}."),
    )
    LEAD_FOR = (
        Family.LEAD,
        N_(
            "You need the lead for your {named}. After {play} you lead next {often}; after {other}, {seldom}."
        ),
    )
    TRIES = Family.LEAD, N_("With {play} you win the lead {often}; passing gives up the trick.")
    TRIES_FOR = (
        Family.LEAD,
        N_(
            "You need the lead for your {named}. "
            "With {play} you win the lead {often}; by passing, almost never."
        ),
    )
    WASTED = Family.LEAD, N_("Played now, {other_cards} would be beaten {seldom}: wait for a better moment.")

    CANNOT_FOLLOW = (
        Family.DANGER,
        N_("{name} has too few cards to beat {play_cards}, but goes out {seldom} {if_other}."),
    )
    LETS_OUT = (
        Family.DANGER,
        N_("{if_other}, {name} goes out in the same trick {seldom}; {if_play}, {often}."),
    )
    OUT_ANYWAY = (
        Family.DANGER,
        N_("{name} will probably go out before you even {if_other}, so shed {play_cards} while you can."),
    )
    GIVES_LEAD = (
        Family.DANGER,
        N_("{name} is nearly out, and gets the lead {seldom} {if_other}, but {often} {if_play}."),
    )

    PASSED_BEFORE = (
        Family.READING,
        N_(
            "{name} passed on {shown}, so probably cannot beat {play_cards}, but may well beat {other_cards}."
        ),
    )
    LED_BEFORE = (
        Family.READING,
        N_("{name} led {shown} earlier, and can probably beat {other_cards} but not {play_cards}."),
    )

    CHOPS = Family.STAKES, N_("Chop {shown} with {play_cards}, for a stake of {ours}; {other} lets that go.")
    CHOP_RISK = Family.STAKES, N_("{other} would be chopped {seldom}, and you would have to pay.")
    FREEZE_RISK = (
        Family.STAKES,
        N_(
            "Play {play_cards} to be safe: you have played nothing yet, "
            "and a pass leaves you frozen {seldom}."
        ),
    )
    LAST_TWO_RISK = (
        Family.STAKES,
        N_("Play {play_cards} now: after {other} you are caught with that 2 {seldom}."),
    )
    TWO_RISK = Family.STAKES, N_("After {other} you are caught with a 2 {seldom}; after {play}, {often}.")
    SHEDS_MORE = (
        Family.STAKES,
        N_("{name} may soon go out, and you pay for every card left: {play} would shed more than {other}."),
    )

    LEAD_BACK = (
        Family.SEARCH,
        N_("After {play} you get a lead before the deal ends {often}; after {other}, {seldom}."),
    )
    KEEPS_TOP = Family.SEARCH, N_("{play} lets you keep {shown}: higher cards are of more use later.")
    FIRST = Family.SEARCH, N_("{play} gives you a better chance to win the deal than {other}.")
    PLACE = Family.SEARCH, N_("{play} gives you a better chance to finish next than {other}.")
    NOT_LAST = Family.SEARCH, N_("{play} is less likely than {other} to leave you in last place.")
    MORE_LEADS = Family.SEARCH, N_("You tend to win more leads later on after {play} than after {other}.")
    FEWER_LEFT = Family.SEARCH, N_("You tend to be left with fewer cards after {play} than after {other}.")
    POINTS = (
        Family.SEARCH,
        N_("No one thing stands out, but in the long run you do better after {play} than after {other}."),
    )

    CLOSE_CALL = Family.CLOSE, N_("A close call: you do about as well after {other} as after {play}.")

    def __init__(self, family: Family, template: str) -> None:
        self.family, self.template = family, template


@dataclass(frozen=True)
class Reason:
    """What `play` does that `other` does not. None is a pass."""

    kind: ReasonKind
    play: Play | None = None
    other: Play | None = None
    ours: float = 0  # points, a mean or a chance, after `play`
    theirs: float = 0  # the same after `other`
    named: Play | None = None  # the combination that it speaks of
    seat: int | None = None  # the rival that it speaks of
    listed: tuple[Play, ...] = ()  # one or two weak plays that it speaks of
    plays_to_win: bool = False  # the goal that it speaks of is simply to win the match
    impact: float = field(default=0, compare=False)  # roughly what it is worth, as a share of the score span

    def __str__(self) -> str:
        return self.sentence(str, f"seat {self.seat}", lambda number, decimals: f"{number:.{decimals}f}")

    def before_the_move(self) -> "Reason":
        """As advice words it. A review looks back."""
        ahead = {ReasonKind.WAS_LAST: ReasonKind.IS_LAST, ReasonKind.WAS_LOST: ReasonKind.IS_LOST}
        return replace(self, kind=ahead.get(self.kind, self.kind))

    def sentence(self, _: Translate, name: str, number: Callable[[float, int], str]) -> str:
        """`name` is that of `seat`, and `number` writes a figure to so many decimals."""
        play, other = _told_apart(self.play, self.other, _), _told_apart(self.other, self.play, _)
        listed = [play_phrase(each, _) for each in self.listed]
        template = _(self.kind.template).replace("{odds}", self._odds(_))
        text = template.format(
            play=_as_move(play, _),
            other=_as_move(other, _),
            if_play=_as_condition(play, _),
            if_other=_as_condition(other, _),
            play_cards=play,
            other_cards=other,
            name=name,
            named=self.named and play_name(self.named, _),
            shown=self.named and play_phrase(self.named, _),
            listed=_("{one} and {another}").format(one=listed[0], another=listed[1])
            if listed[1:]
            else "".join(listed),
            ours=number(self.ours, 0),
            theirs=number(self.theirs, 0),
            often=chance_text(self.ours, _),
            seldom=chance_text(self.theirs, _),
        )
        return text[0].upper() + text[1:]

    def _odds(self, _: Translate) -> str:
        if not tenths(self.ours):
            return _("A long shot, but a better one after {play} than after {other}.")
        if tenths(self.ours) == tenths(self.theirs):
            return _("Your chances are a little better after {play} than after {other}.")
        if self.plays_to_win:
            return _("After {play} you win the match {often}; after {other}, {seldom}.")
        return _("After {play} you reach your goal {often}; after {other}, {seldom}.")


def _told_apart(play: Play | None, other: Play | None, _: Translate) -> str:
    """The play in words, with its suits if the other would read the same. Empty for a pass."""
    if play is None:
        return ""
    phrase = play_phrase(play, _)
    if other is None or phrase != play_phrase(other, _):
        return phrase
    if len(play.cards) <= _MOST_SPELT_OUT:
        return cards_text(play.in_sequence)
    own = list(Counter(play.cards) - Counter(other.cards))
    return _("{play} with the {card}").format(play=phrase, card=cards_text(own[-1:]))


def _as_move(cards: str, _: Translate) -> str:
    """English names a move by its cards alone, but another language may need a verb before them."""
    return _("{cards_played}").format(cards_played=cards) if cards else _("passing")


def _as_condition(cards: str, _: Translate) -> str:
    """For a sentence about a rival, where "after passing" would read as the rival's pass."""
    return _("if you play {cards}").format(cards=cards) if cards else _("if you pass")


_CHANCES = (
    N_("almost never"),
    N_("one time in ten"),
    N_("two times in ten"),
    N_("three times in ten"),
    N_("four times in ten"),
    N_("half the time"),
    N_("six times in ten"),
    N_("seven times in ten"),
    N_("eight times in ten"),
    N_("nine times in ten"),
    N_("almost always"),
)


def tenths(chance: float) -> int:
    return int(10 * chance + 0.5)


def chance_text(chance: float, _: Translate) -> str:
    """In words, so that it is not taken for a card. It is an estimate, so never a plain "always"."""
    return _(_CHANCES[max(0, min(tenths(chance), 10))])
