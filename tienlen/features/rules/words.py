"""The sentences of How to play that depend on the rules in force."""

from typing import NamedTuple, assert_never

from tienlen.engine.cards import TWO, Card, parse_cards
from tienlen.engine.examples import instant_win_points, loss_with
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Chops, ChopStacking, Scoring
from tienlen.engine.play import Kind, Play
from tienlen.engine.rules import Rules
from tienlen.features.rules.summary import gist
from tienlen.ui.language import _
from tienlen.ui.words.rules import count_of_points, setting_note, setting_words

_PLAIN_HAND, _HAND_WITH_A_TWO = parse_cards("5C 9D KS"), parse_cards("5C 9D 2H")


class Point(NamedTuple):
    """One rule, with the cards that show it."""

    title: str
    text: str
    cards: tuple[Card, ...]


def combination_words(rules: Rules) -> dict[Kind, tuple[str, str]]:
    follows = kernel_for(rules).follows_suit
    pair = _("Two of a rank and a colour, or any two 2s") if follows else _("Two of a rank")
    run = (
        _("Three or more ranks in a row, in one suit")
        if follows
        else _("Three or more ranks in a row, in any suits")
    )
    return {
        Kind.SINGLE: (_("Single"), _("Any one card")),
        Kind.PAIR: (_("Pair"), pair),
        Kind.TRIPLE: (_("Triple"), _("Three of a rank")),
        Kind.QUAD: (_("Four of a kind"), _("Four of a rank")),
        Kind.RUN: (_("Run"), run),
        Kind.PAIR_RUN: (_("Pairs in a row"), _("Three or more pairs, rank after rank")),
    }


def beating_texts(rules: Rules) -> list[str]:
    texts = [_("To beat a play, match its kind and number of cards, with a higher top card.")]
    if kernel_for(rules).follows_suit:
        texts.append(_("Match its suits too. Only 2s and chops may ignore them."))
    return texts


def turn_texts(rules: Rules) -> list[str]:
    texts = [
        _("In the first deal, whoever holds the lowest dealt card opens, with a play that includes it."),
        setting_note(rules, "winner_leads"),
        _("Each player in turn beats the play on the table, or passes. You may pass even if you could play."),
        _("A pass locks you out until the table clears."),
        _(
            "When nobody beats a play, the table clears and its player leads anything. "
            "The leader may not pass."
        ),
    ]
    if kernel_for(rules).allows_comeback:
        texts[3] = _("A pass takes you out of the trick.") + " " + setting_note(rules, "chop_after_pass")
    if not rules.finish_on_two:
        texts.append(setting_note(rules, "finish_on_two"))
    if rules.scoring.stops_at_first:
        return [*texts, _("The deal ends as soon as one player goes out.")]
    return [
        *texts,
        _("Players take places as they go out, until only one is left."),
        _("If nobody beats a player's last play, the next player who still holds cards leads."),
    ]


def bomb_text(rules: Rules) -> str:
    match rules.chops:
        case Chops.NONE:
            return setting_note(rules, "chops")
        case Chops.SOUTHERN if rules.five_pairs_chop:
            what = _("A bomb is four of a kind, or three or more pairs in a row.")
        case Chops.STANDARD:
            what = _("A bomb is four of a kind, or three or more pairs in a row.")
        case Chops.SOUTHERN:
            what = _("A bomb is four of a kind, or three or four pairs in a row.")
        case Chops.QUADS:
            what = _("A bomb is four of a kind: all four cards of a rank.")
        case _:
            assert_never(rules.chops)
    how = _(
        "It chops the plays below, though they are of another kind. "
        "It may also be led, and a higher bomb of its own kind and size beats it."
    )
    return f"{what} {how}"


def target_name(play: Play) -> str:
    if play.kind in (Kind.QUAD, Kind.PAIR_RUN):
        return _("Three pairs") if len(play.cards) == 6 else bomb_name(play)
    if play.top.rank != TWO:
        return _("Any single") if play.kind is Kind.SINGLE else _("Any pair")
    return (_("One 2"), _("Two 2s"), _("Three 2s"))[len(play.cards) - 1]


def bomb_name(play: Play) -> str:
    if play.kind is Kind.QUAD:
        return _("Four of a kind")
    return _("{count} pairs in a row").format(count=len(play.cards) // 2)


def price_name(play: Play) -> str:
    if play.kind is not Kind.SINGLE:
        return bomb_name(play)
    return _("A red 2") if play.top.is_red else _("A black 2")


def scoring_texts(rules: Rules) -> list[str]:
    texts = [setting_note(rules, "scoring")] if rules.scoring.is_staked else gist(rules)
    return [*texts, _("The most points wins the match; then the most first places.")]


def losing_hands(rules: Rules) -> list[Point]:
    """What two hands pay, where that depends on the cards."""
    return [
        Point(_("Pays {points}").format(points=count_of_points(loss_with(rules, hand))), text, hand)
        for hand, text in (
            (_PLAIN_HAND, _("Left with three cards when the winner goes out.")),
            (_HAND_WITH_A_TWO, _("Left with three cards, one of them a red 2.")),
        )
    ]


def fines(rules: Rules) -> list[Point]:
    if rules.chop_stacking is ChopStacking.EACH_PAYS:
        chopped = _("If you are chopped, you pay the chopper the price of your cards.")
    else:
        chopped = _(
            "If you are chopped, you pay the chopper the price of your cards. If they are chopped in turn, "
            "they pay for both instead."
        )
    chopped += " " + _("Nobody pays for chopping a player's last cards.")
    leftovers = _("Whoever is left holding 2s or bombs pays the winner for them.")
    if rules.scoring is Scoring.COUNT_CARDS:
        frozen = _("If you have played nothing when the winner goes out, you pay {points} a card.")
        frozen = frozen.format(points=count_of_points(rules.frozen_times))
    else:
        frozen = _("If you have played nothing when the winner goes out, you pay the winner {points}.")
        frozen = frozen.format(points=count_of_points(loss_with(rules, _PLAIN_HAND, frozen=True)))
    if rules.scoring is Scoring.SOUTHERN:
        leftovers = setting_note(rules, "leftovers_to")
        frozen += " " + _("You leave the deal, and neither pay nor earn for a place.")
        if rules.players > 2:
            leftovers += " " + _("A player left second because the rest are frozen pays none.")
    points = [
        Point(_("Chops"), chopped, parse_cards("2H 6S 6C 6D 6H")),
        Point(_("Caught with 2s"), leftovers, parse_cards("2S 2H")),
        Point(
            _("Frozen"),
            frozen + " " + _("You pay for your 2s and bombs too."),
            parse_cards("3D 4C 6H 7S 9C 10D"),
        ),
    ]
    if rules.pays_for_all:
        text = _(
            "If every loser is frozen, the first who passed while able to play, say on the 7♠ with the 9♠ in "
            "hand, pays for them all."
        )
        points.append(Point(setting_words(rules)["pays_for_all"].label, text, parse_cards("7S 9S")))
    if rules.spade_three_finish:
        text = _("Winning with the 3♠ alone doubles what the winner is paid, except for chops.")
        points.append(Point(setting_words(rules)["spade_three_finish"].label, text, parse_cards("3S")))
    return points


def instant_win_texts(rules: Rules) -> list[str]:
    texts = [
        _("Such a hand wins as it is dealt, and scores {points}.").format(
            points=count_of_points(instant_win_points(rules))
        )
    ]
    if rules.in_force("twos_cost_extra"):
        texts.append(_("The 2s in the other hands add to that."))
    if len(rules.instant_wins) > 1:
        texts.append(_("The best is listed first."))
    return [*texts, _("The lowest card opens the next deal.")]
