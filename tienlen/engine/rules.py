"""A table's rules: one option for each point on which families disagree."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

INSTANT_WINS = ("dragon", "four_twos", "five_pair_run", "six_pairs")  # best first

CHOICES: dict[str, tuple[Any, ...]] = {
    "players": (2, 3, 4, 5, 6, 7, 8),
    "hand_size": (13, 17),
    "twos_low": (False, True),
    "runs": ("no_twos", "two_on_top", "wrap"),
    "chops": ("none", "standard", "southern"),
    "quad_beats": ("one_two", "two_twos", "any_single_or_pair"),
    "chop_after_pass": ("never", "any_bomb", "four_pairs"),
    "finish_on_two": (False, True),
    "winner_leads": (False, True),
    "scoring": ("places", "loser_pays", "per_card", "southern"),
    "twos_cost_extra": (False, True),
}

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "southern": {
        "chops": "southern",
        "quad_beats": "two_twos",
        "chop_after_pass": "four_pairs",
        "instant_wins": INSTANT_WINS,
        "scoring": "southern",
    },
    "classic": {"twos_low": True, "runs": "wrap", "chops": "none"},
}


class RuleConflict(StrEnum):
    """Why an option cannot be set, or has no effect."""

    UNKNOWN = "unknown"
    NEEDS_THREE_PLAYERS = "needs_three_players"
    SEVENTEEN_CARDS = "seventeen_cards"
    TWOS_ARE_LOW = "twos_are_low"
    NEEDS_SOUTHERN_CHOPS = "needs_southern_chops"
    NO_CHOPS = "no_chops"
    NEEDS_PER_CARD = "needs_per_card"


class RulesError(ValueError):
    def __init__(self, option: str, conflict: RuleConflict, why: str) -> None:
        super().__init__(option, conflict, why)
        self.option, self.conflict, self.why = option, conflict, why

    def __str__(self) -> str:
        return f"{self.option}: {self.why}"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every option; the defaults are the `standard` preset. docs/rules.md explains each."""

    players: int = 4
    hand_size: int = 13
    twos_low: bool = False
    runs: str = "no_twos"
    chops: str = "standard"
    quad_beats: str = "one_two"
    chop_after_pass: str = "never"
    finish_on_two: bool = True
    instant_wins: frozenset[str] = frozenset()
    winner_leads: bool = True
    scoring: str = "places"
    twos_cost_extra: bool = False

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            # Comparing types too keeps out 1 for True and 4.0 for 4.
            if type(value) is not type(choices[0]) or value not in choices:
                raise RulesError(option, RuleConflict.UNKNOWN, f"{value!r} is not one of {choices}")
        wins = self.instant_wins
        if not isinstance(wins, set | frozenset | list | tuple) or any(w not in INSTANT_WINS for w in wins):
            raise RulesError(
                "instant_wins", RuleConflict.UNKNOWN, f"{wins!r} is not a set from {INSTANT_WINS}"
            )
        object.__setattr__(self, "instant_wins", frozenset(wins))
        self._refuse_conflicts()

    def _refuse_conflicts(self) -> None:
        if self.hand_size == 17 and self.players != 3:
            raise RulesError("hand_size", RuleConflict.NEEDS_THREE_PLAYERS, "17 cards needs players=3")
        if self.hand_size == 17 and self.instant_wins - {"four_twos"}:
            raise RulesError(
                "instant_wins", RuleConflict.SEVENTEEN_CARDS, "hand_size=17 allows only four_twos"
            )
        if self.twos_low:
            strong_twos = {
                "runs": self.runs != "wrap" and repr(self.runs),
                "chops": self.chops != "none" and repr(self.chops),
                "instant_wins": "four_twos" in self.instant_wins and "four_twos",
                "finish_on_two": not self.finish_on_two and "False",
                "twos_cost_extra": self.twos_cost_extra and "True",
            }
            for option, value in strong_twos.items():
                if value:
                    why = f"{value} treats 2s as strong, which twos_low rules out"
                    raise RulesError(option, RuleConflict.TWOS_ARE_LOW, why)
        if self.scoring == "southern" and self.chops != "southern":
            raise RulesError(
                "scoring", RuleConflict.NEEDS_SOUTHERN_CHOPS, "'southern' needs chops='southern'"
            )

    @classmethod
    def preset(cls, name: str = "standard", **options: Any) -> "Rules":
        """A preset with some options changed. Raises ValueError naming an option that is refused."""
        if not isinstance(name, str) or name not in PRESETS:
            raise RulesError("preset", RuleConflict.UNKNOWN, f"{name!r} is not one of {tuple(PRESETS)}")
        known = {field.name for field in fields(cls)}
        for option in options:
            if option not in known:
                raise RulesError(option, RuleConflict.UNKNOWN, "there is no such option")
        return cls(**PRESETS[name] | options)

    def options(self) -> dict[str, Any]:
        """Every option as plain data; `Rules(**options)` reads it back."""
        return vars(self) | {"instant_wins": [win for win in INSTANT_WINS if win in self.instant_wins]}

    def changed(self, **options: Any) -> "Rules":
        return Rules.preset("standard", **self.options() | options)

    def with_four_twos(self, on: bool) -> "Rules":
        """The switch stays off while 2s are low."""
        others = self.instant_wins - {"four_twos"}
        return self.changed(instant_wins=others | {"four_twos"} if on and not self.twos_low else others)

    def why_idle(self, option: str) -> RuleConflict | None:
        """Why `option` has no effect under these rules, if it has none."""
        if option in ("quad_beats", "chop_after_pass") and self.chops == "none":
            return RuleConflict.NO_CHOPS
        if option == "twos_cost_extra" and self.scoring != "per_card":
            return RuleConflict.NEEDS_PER_CARD
        return None

    @property
    def packs(self) -> int:
        return 1 if self.players <= 4 else 2
