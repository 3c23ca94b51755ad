"""The questions of "How does your family play?", and the rules that the answers make."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tienlen.engine.options import Chops, InstantWinKind, QuadBeats, Scoring, Suits
from tienlen.engine.rules import Rules, fitted
from tienlen.features.rules.prices import CARD_PRICES, PLACE_PRICES
from tienlen.ui.language import _

MOST_QUESTIONS = 7
Options = Mapping[str, Any]


class Reply(NamedTuple):
    id: str
    label: str
    options: Options
    note: str = ""
    cards: str = ""  # its own picture, if it has one


class Exhibit(NamedTuple):
    """Cards that lie on the table while a question is asked."""

    caption: str
    cards: str


class Question(NamedTuple):
    id: str
    text: str
    exhibits: tuple[Exhibit, ...] = ()
    replies: tuple[Reply, ...] = ()
    prices: tuple[str, ...] = ()  # in place of replies


def _yes_or_no(yes: Options, no: Options) -> tuple[Reply, ...]:
    return Reply("yes", _("Yes"), yes), Reply("no", _("No"), no)


def _beating(table: str, mine: str) -> tuple[Exhibit, ...]:
    return Exhibit(_("On the table"), table), Exhibit(_("In your hand"), mine)


def _suits(_rules: Rules) -> Question:
    replies = (
        Reply("yes", _("Yes, any suit will do"), {"suits": Suits.ANY}),
        Reply("no", _("No, it must be a spade"), {"suits": Suits.FOLLOW}),
    )
    return Question("suits", _("Can this 9 beat this 7?"), _beating("7S", "9H"), replies)


def _scoring(_rules: Rules) -> Question:
    def reply(scoring: Scoring, label: str, note: str, cards: str = "") -> Reply:
        return Reply(scoring, label, {"scoring": scoring}, note, cards)

    replies = (
        reply(Scoring.SOUTHERN, _("Whoever comes last"), _("We play on for second and third")),
        reply(
            Scoring.COUNT_CARDS, _("Everyone, by the card"), _("A point for each card left"), "4S 7H 9C JD KS"
        ),
        reply(Scoring.WINNER_TAKES_ALL, _("Everyone, the same"), _("The winner takes all")),
        reply(Scoring.PLACES, _("Nobody"), _("We only count who comes first, second and third")),
    )
    return Question("scoring", _("Someone has played their last card. Who pays?"), (), replies)


def _amounts(rules: Rules) -> Question | None:
    if "price_first" not in rules.prices():
        return None
    return Question("amounts", _("And how much do they pay?"), prices=PLACE_PRICES)


def _three_pairs(rules: Rules) -> Question | None:
    if rules.suits is Suits.FOLLOW:
        return None
    exhibits, replies = _beating("2H", "4S 4D 5C 5H 6S 6D"), _yes_or_no({}, {"chops": Chops.QUADS})
    return Question("three_pairs", _("Can these beat this 2?"), exhibits, replies)


def _values(rules: Rules) -> Question | None:
    text = _("These are chopped, or left in your hand. What do they cost?")
    return Question("values", text, prices=CARD_PRICES) if rules.scoring.is_staked else None


def _pays_for_all(rules: Rules) -> Question | None:
    text = _(
        "You pass, and then the winner goes out before anyone else plays a card. Do you pay for everyone?"
    )
    exhibits = Exhibit(_("You passed on this"), "7S"), Exhibit(_("But you held this"), "9S")
    replies = (
        Reply("yes", _("Yes, that is đền"), {"pays_for_all": True}),
        Reply("no", _("No, each pays their own"), {"pays_for_all": False}),
    )
    return Question("pays_for_all", text, exhibits, replies) if rules.scoring.is_staked else None


def _instant_wins(rules: Rules) -> Question:
    four_twos, usual = {InstantWinKind.FOUR_TWOS}, Rules.preset("southern").instant_wins
    replies = _yes_or_no({"instant_wins": four_twos}, {"instant_wins": ()})
    if rules.suits is Suits.ANY:
        replies = (
            Reply("more", _("Yes, and other rare hands"), {"instant_wins": usual}),
            replies[0]._replace(label=_("Yes, only with these")),
            replies[1],
        )
    exhibits = (Exhibit(_("In your hand"), "2S 2C 2D 2H"),)
    return Question("instant_wins", _("You are dealt these. Do you win at once?"), exhibits, replies)


def _quad(_rules: Rules) -> Question:
    replies = _yes_or_no({"quad_beats": QuadBeats.TWO_TWOS}, {"quad_beats": QuadBeats.ONE_TWO})
    return Question("quad", _("Can these beat this pair of 2s?"), _beating("2S 2H", "8S 8C 8D 8H"), replies)


def _last_two(_rules: Rules) -> Question:
    replies = _yes_or_no({"finish_on_two": True}, {"finish_on_two": False})
    return Question(
        "last_two",
        _("May this be the last card that you play?"),
        (Exhibit(_("In your hand"), "2H"),),
        replies,
    )


# Most important first. Each gives None if it does not apply under the rules so far.
_ASKERS: tuple[Callable[[Rules], Question | None], ...] = (
    _suits,
    _scoring,
    _amounts,
    _three_pairs,
    _values,
    _pays_for_all,
    _instant_wins,
    _quad,
    _last_two,
)


class Answers:
    """What the player has said, by question. Whatever they are not sure of is as the usual game has it."""

    def __init__(self, usual: Rules) -> None:
        self._usual_scoring = usual.scoring if usual.scoring.is_staked else Scoring.PLACES
        self.given: dict[str, Options] = {}
        self._edits: Options = {}  # made in the full list of options

    def give(self, question: Question, options: Options) -> None:
        """A price adds to the question's other prices. A reply takes the place of the last one."""
        before = self.given.get(question.id, {}) if question.prices else {}
        self.given[question.id] = {**before, **options}
        settled = {*options, *(name for reply in question.replies for name in reply.options)}
        self._edits = {name: value for name, value in self._edits.items() if name not in settled}

    def take_back(self, question: Question) -> None:
        self.given.pop(question.id, None)

    def edit(self, rules: Rules) -> None:
        """Keep whatever these rules have changed, until a later answer changes it again."""
        answered = vars(self._walk()[1])
        self._edits = {name: value for name, value in vars(rules).items() if value != answered[name]}

    def questions(self) -> list[Question]:
        return self._walk()[0]

    def rules(self) -> Rules:
        return fitted({**vars(self._walk()[1]), **self._edits})

    def _game(self) -> Rules:
        """The built-in game that the first two answers point to."""
        said = {**self.given.get("suits", {}), **self.given.get("scoring", {})}
        if said.get("suits") is Suits.FOLLOW:
            return Rules.preset("northern", **said)
        scoring = said.get("scoring", self._usual_scoring)
        return Rules.preset("southern" if scoring.is_staked else "standard", scoring=scoring)

    def _walk(self) -> tuple[list[Question], Rules]:
        """The questions that apply, and the rules that their answers make."""
        rules, asked = self._game(), list[Question]()
        for ask in _ASKERS:
            if len(asked) < MOST_QUESTIONS and (question := ask(rules)):
                asked.append(question)
                rules = fitted({**vars(rules), **self.given.get(question.id, {})})
        return asked, rules
