"""Deals that were pasted in for review. They count toward nothing."""

from dataclasses import dataclass
from datetime import date
from typing import NewType

KEPT_PASTED = 20

DealText = NewType("DealText", str)  # as docs/notation.md describes it; it may be longer than other texts


@dataclass(frozen=True)
class PastedDeal:
    text: DealText
    day: date
    after: str = ""  # the id of the deal that had last been played, which places this one in Past deals
