"""The games that people ask for by name. Statistics are kept under these ids, so none may change."""

from functools import lru_cache
from typing import Any

from tienlen.engine.options import Scoring
from tienlen.engine.rules import PRESETS, Rules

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


@lru_cache(maxsize=64)
def game_of(rules: Rules) -> str:
    """The game that these rules are, or HOUSE. The number of players and the four-2s switch do not count."""

    def essence(of: Rules) -> dict[str, Any]:
        return of.with_four_twos(False).options() | {"players": None}

    return next((game for game in GAMES if essence(game_rules(game)) == essence(rules)), HOUSE)
