"""The games by name, and the house rules."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tienlen.engine.games import GAMES, HOUSE, game_of
from tienlen.engine.options import (
    ChopAfterPass,
    Chops,
    ChopStacking,
    Group,
    InstantWinKind,
    LeftoversTo,
    QuadBeats,
    Runs,
    Scoring,
    Suits,
)
from tienlen.engine.rules import CHOICES, OPTIONS, Rules
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.statistics import tally_key
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.language import _, ngettext, pgettext


class GameWords(NamedTuple):
    title: str
    note: str


def game_words() -> dict[str, GameWords]:
    return {
        "standard": GameWords(_("Standard rules"), _("2s are high, bombs chop 2s, and places score points.")),
        "southern": GameWords(
            _("Southern rules"),
            _("Whoever comes last pays the winner. A 2 that is chopped or left in hand costs extra."),
        ),
        "southern_count_cards": GameWords(
            _("Southern, counting cards"),
            _("The winner takes a point for each card left. Chops and 2s left in hand cost extra."),
        ),
        "southern_winner_takes_all": GameWords(
            _("Southern, winner takes all"),
            _("The winner takes 2 points from everyone. Chops and 2s left in hand cost extra."),
        ),
        "northern": GameWords(
            _("Northern rules"),
            _("Follow the suit, and never go out on a 2. Cards left are counted."),
        ),
        "classic": GameWords(_("Classic rules"), _("2s are low, runs wrap round, and there are no bombs.")),
        HOUSE: GameWords(_("House rules"), _("Your family's own mix of rules.")),
    }


def counted_rules(save: Save) -> dict[str, str]:
    """The names of all that statistics are kept under, by id: the player's sets, then the built-in games."""
    names = {each.id: set_title(each) for each in save.rule_sets}
    names |= {game: game_words()[game].title for game in GAMES}
    if any(tally_key(assisted, HOUSE) in save.statistics for assisted in (False, True)):
        names.setdefault(HOUSE, _("House rules"))
    return names


def rules_title(rules: Rules) -> str:
    """The name of the built-in game that these rules are, or "House rules"."""
    return game_words()[game_of(rules)].title


def plain_title(named: RuleSet) -> str:
    """A set's name, for copying. `set_title` is for showing."""
    return named.name or (_("House rules") if named.id else rules_title(named.rules))


def set_title(named: RuleSet) -> str:
    """A set's name, marked off so that it keeps its own direction in a sentence."""
    return isolated(plain_title(named))


def seats_text(players: int, hand_size: int) -> str:
    if hand_size == 13:
        return _("{count} players").format(count=players)
    return _("{count} players, {cards} cards").format(count=players, cards=hand_size)


def page_names() -> dict[Group, str]:
    return {
        Group.CARDS: _("Cards"),
        Group.CHOPS: _("Chops"),
        Group.INSTANT_WINS: _("Instant wins"),
        Group.PAYMENTS: _("Payments"),
        Group.TABLE: _("Players"),
    }


def side_effect_text(settings: Iterable[str]) -> str:
    """Says in one sentence which other rules had to follow a change."""
    by_group = {
        Group.TABLE: _("the cards dealt"),
        Group.CARDS: _("the 2s"),
        Group.CHOPS: _("chops"),
        Group.INSTANT_WINS: _("instant wins"),
        Group.PAYMENTS: _("payments"),
    }
    own = {"suits": _("suits"), "runs": _("runs")}
    *first, last = dict.fromkeys(
        own.get(each) or by_group[OPTIONS.get(each, OPTIONS["instant_wins"]).group] for each in settings
    )
    topics = _("{these} and {that}").format(these=", ".join(first), that=last) if first else last
    return _("To fit this, the rules for {topics} have changed too.").format(topics=topics)


def instant_win_names() -> dict[str, str]:
    return {
        InstantWinKind.DRAGON: _("Dragon"),
        InstantWinKind.FOUR_TWOS: _("Four 2s"),
        InstantWinKind.FIVE_PAIR_RUN: _("Five pairs in a row"),
        InstantWinKind.SIX_PAIRS: _("Six pairs"),
        InstantWinKind.ONE_COLOUR: _("One colour"),
        InstantWinKind.FOUR_THREES: _("Four 3s"),
    }


class Value(NamedTuple):
    name: str
    note: str  # what holds while it is chosen


class Picker(NamedTuple):
    label: str
    values: dict[Any, Value]


class Switch(NamedTuple):
    """Its note shows whether it is on or off, so it must not say that anything holds."""

    label: str
    note: str


def setting_words(rules: Rules) -> dict[str, Picker | Switch]:
    return _card_words() | _chop_words(rules) | _instant_win_words() | _payment_words(rules)


def setting_note(rules: Rules, option: str) -> str:
    """What the value in force of a choice means."""
    words = setting_words(rules)[option]
    assert isinstance(words, Picker)
    return words.values[rules.in_force(option)].note


def _card_words() -> dict[str, Picker | Switch]:
    return {
        "players": Picker(_("Players"), {count: Value(str(count), "") for count in CHOICES["players"]}),
        "hand_size": Picker(_("Cards each"), {13: Value("13", ""), 17: Value("17", "")}),
        "twos_low": Picker(
            _("The 2 is"),
            {
                False: Value(_("Highest"), _("The 2 is the highest rank, above the ace.")),
                True: Value(_("Lowest"), _("The 2 is the lowest rank, below the 3.")),
            },
        ),
        "suits": Picker(
            _("Suits"),
            {
                Suits.ANY: Value(_("Any suit"), _("Any suits go together, and any suit may answer.")),
                Suits.FOLLOW: Value(
                    _("Follow suit"),
                    _("Pairs are of one colour, runs of one suit, and answers match. 2s are free."),
                ),
            },
        ),
        "runs": Picker(
            _("Runs"),
            {
                Runs.NO_TWOS: Value(_("No 2s"), _("Runs go from 3 up to A, never with a 2.")),
                Runs.TWO_ON_TOP: Value(_("2 on top"), _("A run may end on a 2, as in K-A-2.")),
                Runs.WRAP: Value(_("Wrap round"), _("Runs wrap round: K-A-2 and A-2-3 both count.")),
            },
        ),
        "finish_on_two": Picker(
            _("Going out on a 2"),
            {
                True: Value(_("Allowed"), _("Your last play may hold a 2.")),
                False: Value(
                    _("Forbidden"), _("Your last play may not hold a 2, and no play may leave you only 2s.")
                ),
            },
        ),
        "winner_leads": Picker(
            _("Opening later deals"),
            {
                True: Value(_("The winner"), _("Whoever goes out first leads anything in the next deal.")),
                False: Value(_("The lowest card"), _("The lowest card opens every deal.")),
            },
        ),
    }


def _chop_words(rules: Rules) -> dict[str, Picker | Switch]:
    four_pairs = _("After passing, you may still chop with four pairs in a row.")
    if rules.in_force("five_pairs_chop"):
        four_pairs = _("After passing, you may still chop with four or more pairs in a row.")
    return {
        "chops": Picker(
            _("Chops"),
            {
                Chops.NONE: Value(_("None"), _("There are no bombs: only the same kind beats a play.")),
                Chops.STANDARD: Value(_("Standard"), _("Four of a kind and pairs in a row chop 2s.")),
                Chops.SOUTHERN: Value(_("Southern"), _("Bombs chop 2s, and bigger bombs chop smaller ones.")),
                Chops.QUADS: Value(_("Four of a kind"), _("Nothing else can chop a 2.")),
            },
        ),
        "quad_beats": Picker(
            _("Four of a kind chops"),
            {
                QuadBeats.ONE_TWO: Value(
                    _("One 2"), _("Four of a kind chops a single 2, but not a pair of them.")
                ),
                QuadBeats.TWO_TWOS: Value(_("Two 2s"), _("Four of a kind chops one 2 or a pair of 2s.")),
                QuadBeats.ANY_SINGLE_OR_PAIR: Value(
                    _("Any single or pair"), _("Four of a kind chops every single and every pair.")
                ),
            },
        ),
        "five_pairs_chop": Switch(
            _("Five pairs in a row can chop"), _("When on, they chop up to three 2s, and any smaller bomb.")
        ),
        "chop_after_pass": Picker(
            _("Chop after passing"),
            {
                ChopAfterPass.NEVER: Value(_("Never"), _("A pass locks you out until the table clears.")),
                ChopAfterPass.ANY_BOMB: Value(
                    _("Any bomb"), _("After passing, you may still chop 2s with any bomb.")
                ),
                ChopAfterPass.FOUR_PAIRS: Value(_("Four pairs"), four_pairs),
            },
        ),
    }


def instant_win_notes() -> dict[str, str]:
    return {
        InstantWinKind.DRAGON: _("Every rank from 3 to A."),
        InstantWinKind.FOUR_TWOS: _("A 2 of each suit, as dealt."),
        InstantWinKind.FIVE_PAIR_RUN: _("Five pairs, rank after rank, with no 2."),
        InstantWinKind.SIX_PAIRS: _("Any six pairs. Four of a kind counts as two."),
        InstantWinKind.ONE_COLOUR: _("Thirteen red cards, or thirteen black."),
        InstantWinKind.FOUR_THREES: _("A 3 of each suit, in a deal that the lowest card would open."),
    }


def _instant_win_words() -> dict[str, Picker | Switch]:
    labels = instant_win_names() | {InstantWinKind.FOUR_TWOS: _("Four 2s win at once")}
    return {kind: Switch(labels[kind], note) for kind, note in instant_win_notes().items()}


def count_of_points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def paying_text(rules: Rules, scoring: Scoring | None = None) -> str:
    """Who pays whom at the end of a deal, at these rules' prices. The scoring is theirs unless given."""
    first, second = count_of_points(rules.price_first), count_of_points(rules.price_second)
    if rules.players < 4 or not rules.price_second:
        by_places = _("Whoever comes last pays the winner {first}.")
    elif rules.players == 4:
        by_places = _("Whoever comes last pays the winner {first}, and third place pays second {second}.")
    else:
        by_places = _(
            "Whoever comes last pays the winner {first}. The next worst pays second {second}, and so on."
        )
    return {
        Scoring.PLACES: _("You score a point for each player that you beat."),
        Scoring.LOSER_PAYS: _("The last player pays 1 point to each of the others."),
        Scoring.PER_CARD: _("The winner takes a point for every card still held."),
        Scoring.SOUTHERN: by_places,
        Scoring.WINNER_TAKES_ALL: _("Everyone pays the winner {first}."),
        Scoring.COUNT_CARDS: _("Everyone pays the winner a point for each card left."),
    }[scoring or rules.scoring].format(first=first, second=second)


def _payment_words(rules: Rules) -> dict[str, Picker | Switch]:
    names = {
        Scoring.PLACES: _("Places"),
        Scoring.LOSER_PAYS: _("Loser pays all"),
        Scoring.PER_CARD: _("Per card"),
        Scoring.SOUTHERN: _("Loser pays winner"),
        Scoring.WINNER_TAKES_ALL: _("Winner takes all"),
        Scoring.COUNT_CARDS: _("Counting cards"),
    }
    extras = " " + _("Chops, 2s left in hand and never playing a card cost extra.")
    scorings = {
        each: Value(name, paying_text(rules, each) + extras * each.is_staked) for each, name in names.items()
    }
    return {
        "scoring": Picker(_("Scoring"), scorings),
        "twos_cost_extra": Switch(
            _("2s cost extra"), _("When on, a 2 left in hand costs more than another card.")
        ),
        "leftovers_to": Picker(
            _("2s left in hand are paid to"),
            {
                LeftoversTo.WINNER: Value(
                    pgettext("paid to", "The winner"),
                    _("Whoever is left holding 2s or bombs pays the winner for them."),
                ),
                LeftoversTo.NEXT_PLACE: Value(
                    _("The place above"),
                    _(
                        "Whoever is left holding 2s or bombs pays the player one place above, "
                        "or the winner if they never played a card."
                    ),
                ),
            },
        ),
        "chop_stacking": Picker(
            _("When a chop is chopped"),
            {
                ChopStacking.LAST_PAYS_ALL: Value(
                    _("The last one pays"), _("Whoever is chopped last pays for every chop before it too.")
                ),
                ChopStacking.EACH_PAYS: Value(
                    _("Each one pays"), _("Each chopped player pays whoever chopped them.")
                ),
            },
        ),
        "pays_for_all": Switch(
            _("One pays for all (đền)"),
            _("When on, if only the winner plays, whoever first passed while able to play pays for all."),
        ),
        "spade_three_finish": Switch(
            _("Going out on the 3♠"),
            _("When on, winning with the 3♠ alone doubles what the winner is paid, except for chops."),
        ),
    }
