"""Rules and their options."""

from typing import Any, NamedTuple

from tienlen.engine.games import game_of
from tienlen.engine.options import RuleConflict
from tienlen.engine.rules import Rules
from tienlen.ui.language import _


class OptionWords(NamedTuple):
    label: str
    values: dict[Any, tuple[str, str]]  # each value's name, and what it means in one line


def preset_names() -> dict[str, str]:
    return {
        "standard": _("Standard"),
        "southern": _("Southern"),
        "classic": _("Classic"),
        "house": _("House"),
    }


def preset_note(name: str) -> str:
    return {
        "standard": _("2s are high, bombs chop 2s, and places score points."),
        "southern": _("Miền Nam: more chops, instant wins, and fines for leftovers."),
        "classic": _("2s are low, runs wrap round, and there are no bombs."),
        "house": _("Your family's own mix of rules."),
    }[name]


def rules_title(rules: Rules) -> str:
    return _("{preset} rules").format(preset=preset_names()[game_of(rules)])


def conflict_text(conflict: RuleConflict) -> str:
    return {
        RuleConflict.UNKNOWN: "",
        RuleConflict.NEEDS_THREE_PLAYERS: _("17 cards need exactly three players."),
        RuleConflict.SEVENTEEN_CARDS: _("With 17 cards, only four 2s can win at once."),
        RuleConflict.TWOS_ARE_LOW: _("Not available while 2s are low."),
        RuleConflict.NEEDS_ONE_PACK: _("Following suit needs four players or fewer."),
        RuleConflict.SUITS_ARE_FOLLOWED: _("Not available while suits are followed."),
        RuleConflict.NEEDS_PRICED_CHOPS: _("Fines need Southern chops or quads only."),
        RuleConflict.ONLY_QUADS_CHOP: _("Four pairs are no bomb when only quads chop."),
        RuleConflict.NO_CHOPS: _("Not available without chops."),
        RuleConflict.OTHER_SCORING: _("Not used by this scoring."),
    }[conflict]


def instant_win_notes() -> dict[str, str]:
    return {
        "dragon": _("Every rank from 3 to A wins at once."),
        "four_twos": _("A 2 of each suit wins at once."),
        "five_pair_run": _("Five pairs in a row, with no 2, win at once."),
        "six_pairs": _("Any six pairs win at once."),
    }


def _switch(label: str, off: str, on: str) -> OptionWords:
    return OptionWords(label, {False: ("", off), True: ("", on)})


def option_words() -> dict[str, OptionWords]:
    return {
        "hand_size": OptionWords(
            _("Cards each"),
            {13: ("13", _("Everyone gets 13 cards.")), 17: ("17", _("Three players get 17 cards each."))},
        ),
        "twos_low": _switch(
            _("2s are low"), _("The 2 is the highest rank."), _("The 2 is the lowest rank, below the 3.")
        ),
        "runs": OptionWords(
            _("Runs"),
            {
                "no_twos": (_("No 2s"), _("Runs go from 3 up to A, never with a 2.")),
                "two_on_top": (_("2 on top"), _("A run may end on a 2, as in K-A-2.")),
                "wrap": (_("Wrap round"), _("Runs wrap round: K-A-2 and A-2-3 both count.")),
            },
        ),
        "chops": OptionWords(
            _("Chops"),
            {
                "none": (_("None"), _("There are no bombs: only the same kind beats a play.")),
                "standard": (_("Standard"), _("Quads and pairs in a row chop 2s.")),
                "southern": (_("Southern"), _("Bombs chop 2s, and bigger bombs chop smaller ones.")),
            },
        ),
        "quad_beats": OptionWords(
            _("A quad chops"),
            {
                "one_two": (_("One 2"), _("A quad chops a single 2.")),
                "two_twos": (_("Two 2s"), _("A quad chops one 2 or a pair of 2s.")),
                "any_single_or_pair": (
                    _("Any single or pair"),
                    _("A quad chops every single and every pair."),
                ),
            },
        ),
        "chop_after_pass": OptionWords(
            _("Bomb after passing"),
            {
                "never": (_("Never"), _("A pass locks you out until the table clears.")),
                "any_bomb": (_("Any bomb"), _("After passing, you may still chop 2s with any bomb.")),
                "four_pairs": (_("Four pairs"), _("After passing, you may still chop with four pairs.")),
            },
        ),
        "finish_on_two": _switch(
            _("Go out on a 2"), _("Your last play may not hold a 2."), _("Your last play may hold a 2.")
        ),
        "winner_leads": _switch(
            _("Winner leads"),
            _("The lowest card opens every deal."),
            _("The winner of a deal leads anything in the next."),
        ),
        "scoring": OptionWords(
            _("Scoring"),
            {
                "places": (_("Places"), _("You score a point for each player that you beat.")),
                "loser_pays": (_("Loser pays"), _("The last player pays 1 point to each of the others.")),
                "per_card": (_("Per card"), _("The first out takes a point for every card still held.")),
                "southern": (_("Southern"), _("Points for places, chops, leftovers and frozen players.")),
            },
        ),
        "twos_cost_extra": _switch(
            _("2s cost extra"),
            _("A 2 left in hand costs the same as any card."),
            _("A black 2 left in hand costs 1 more, a red 2 costs 2 more."),
        ),
    }


def option_note(rules: Rules, option: str) -> str:
    return option_words()[option].values[getattr(rules, option)][1]
