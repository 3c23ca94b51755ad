"""The games that people ask for by name. Statistics are kept under these ids, so none may change."""

from functools import lru_cache
from typing import Any

from tienlen.engine.options import Group, Scoring
from tienlen.engine.rules import OPTIONS, PRESETS, Rules, fitted, unmet

HOUSE = "house"  # any other mix of rules
GAMES: dict[str, dict[str, Any]] = {
    "standard": PRESETS["standard"],
    "southern": PRESETS["southern"],
    "southern_count_cards": PRESETS["southern"] | {"scoring": Scoring.COUNT_CARDS},
    "southern_winner_takes_all": PRESETS["southern"] | {"scoring": Scoring.WINNER_TAKES_ALL},
    "northern": PRESETS["northern"],
    "classic": PRESETS["classic"],
}


def game_rules(game: str) -> Rules:
    return Rules(**GAMES[game])


def seats_fit(rules: Rules, players: int) -> bool:
    """Whether this many players can sit at the game without a change to its rules."""
    options = vars(rules) | {"players": players}
    return not any(
        unmet(option.needs, value, options)
        for name, option in OPTIONS.items()
        if option.group is not Group.TABLE
        for value in option.members(options[name])
    )


def at_table(game: Rules, table: Rules) -> Rules:
    """The game's rules with the given table's seats and hand size, where the game allows them."""
    players = table.players if seats_fit(game, table.players) else game.players
    return fitted(vars(game) | {"players": players, "hand_size": table.hand_size})


@lru_cache(maxsize=64)
def game_of(rules: Rules) -> str:
    """The game that these rules are, or HOUSE.

    Seats, hand size and the four-2s switch are ignored. So is having no instant wins, as in the daily deal.
    """
    plain = fitted(vars(rules)).with_four_twos(False)
    for game in GAMES:
        usual = at_table(game_rules(game), rules).with_four_twos(False)
        if plain == usual or rules == usual.changed(instant_wins=()):
            return game
    return HOUSE
