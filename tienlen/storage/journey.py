"""How far the player has come on the journey."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from tienlen.engine.match import Length
from tienlen.storage.records import SavedMatch
from tienlen.storage.reviews import Summary
from tienlen.storage.statistics import Count

KEPT_ATTEMPTS = 40  # more than can be waiting for the review at once
MISTAKES_TO_AVOID, HINTS_TO_BEAT = 3, 2  # for the flawless blossom; docs/measurements.md has the reasons


class Blossom(StrEnum):
    FIRST = auto()  # these two are for the match's result
    SECOND = auto()
    FLAWLESS = auto()  # no mistake and no help, in a match that tested the player


@dataclass(frozen=True)
class Attempt:
    """One match at a stop, and what the review has found in it. The review may end long after the match."""

    id: str  # the match's
    stop: str
    deals: Length
    is_over: bool = False
    assisted: bool = False
    reviewed: tuple[str, ...] = ()  # the deals' ids
    decisions: Count = 0
    mistakes: Count = 0
    mistakes_avoided: Count | None = None  # None until a deal is reviewed, or if release 1.1 reviewed one
    hints_beaten: Count = 0

    @property
    def unreviewed(self) -> list[str]:
        return [id for count in range(self.deals) if (id := f"{self.id}/{count}") not in self.reviewed]

    @property
    def is_spoiled(self) -> bool:
        return self.assisted or self.mistakes > 0

    @property
    def has_merit(self) -> bool:
        """Whether the player showed enough judgement. Where 1.1 began the review, its own rule holds."""
        if self.mistakes_avoided is None:
            return self.decisions > 0
        return self.mistakes_avoided >= MISTAKES_TO_AVOID and self.hints_beaten >= HINTS_TO_BEAT

    @property
    def is_flawless(self) -> bool:
        return self.is_over and not self.is_spoiled and not self.unreviewed and self.has_merit


@dataclass(frozen=True)
class JourneyRecord:
    game: SavedMatch | None = None
    blossoms: dict[str, tuple[Blossom, ...]] = field(default_factory=dict)  # by stop
    attempts: tuple[Attempt, ...] = ()

    def blossoms_at(self, stop: str) -> frozenset[Blossom]:
        return frozenset(self.blossoms.get(stop, ()))

    def attempt(self, match_id: str) -> Attempt | None:
        return next((each for each in self.attempts if each.id == match_id), None)

    def earning(self, stop: str, blossoms: Iterable[Blossom]) -> "JourneyRecord":
        earned = tuple(sorted(self.blossoms_at(stop).union(blossoms)))
        return replace(self, blossoms=self.blossoms | {stop: earned}) if earned else self

    def with_attempt(self, attempt: Attempt) -> "JourneyRecord":
        """Add the attempt, or replace the one with its id. Award the flawless blossom if it is earned."""
        by_id = {each.id: each for each in (*self.attempts, attempt)}
        record = replace(self, attempts=tuple(by_id.values())[-KEPT_ATTEMPTS:])
        return record.earning(attempt.stop, [Blossom.FLAWLESS] * attempt.is_flawless)

    def after_review(self, summary: Summary) -> "JourneyRecord":
        attempt = self.attempt(summary.id.rpartition("/")[0])
        if attempt is None or summary.id in attempt.reviewed:
            return self
        avoided = attempt.mistakes_avoided if attempt.reviewed else 0
        return self.with_attempt(
            replace(
                attempt,
                assisted=attempt.assisted or summary.assisted,
                reviewed=(*attempt.reviewed, summary.id),
                decisions=attempt.decisions + summary.decisions,
                mistakes=attempt.mistakes + summary.mistakes,
                mistakes_avoided=None if avoided is None else avoided + summary.mistakes_avoided,
                hints_beaten=attempt.hints_beaten + summary.hints_beaten,
            )
        )
