"""The order in which right-to-left text is drawn. The font library joins letters, but orders nothing.

This is Unicode's bidirectional algorithm as far as a name in a sentence needs it: isolates do not nest,
brackets are not paired, and overrides are ignored.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

_OPENS_LTR, _OPENS_RTL, _CLOSES = "\u2066", "\u2067", "\u2069"
_ISOLATE_MARKS = "\u2066-\u2069"
_SEGMENT = re.compile(f"([{_ISOLATE_MARKS}]?)([^{_ISOLATE_MARKS}]*)")
# Unicode's classes, a letter each so that its rules can be patterns. Any other is neutral: a full stop.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%"}


class Run(NamedTuple):
    start: int
    end: int
    is_rtl: bool


def _class_of(letter: str) -> str:
    return _CLASSES.get(unicodedata.bidirectional(letter), ".")


def _is_plain(text: str) -> bool:
    return text.isascii() or {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, text))


def reads_leftwards(text: str) -> bool:
    """Whether the text reads from right to left, going by its first letter."""
    return next((kind != "L" for kind in map(_class_of, text) if kind in "LRA"), False)


@lru_cache(maxsize=64)
def isolated(name: str, is_rtl: bool | None = None) -> str:
    """Wrap a name in isolation marks, so that its direction does not affect the sentence around it."""
    name = re.sub(f"[{_ISOLATE_MARKS}]", "\u2060", name)  # as long as before, and as invisible
    if _is_plain(name) and not is_rtl:
        return name
    is_rtl = reads_leftwards(name) if is_rtl is None else is_rtl
    return (_OPENS_RTL if is_rtl else _OPENS_LTR) + name + _CLOSES


def left_open(line: str) -> str:
    """The mark that the next line must begin with, if this one ends in the middle of a name."""
    marks: list[str] = re.findall(f"[{_ISOLATE_MARKS}]", line)
    return marks[-1] if marks and marks[-1] != _CLOSES else ""


def runs(text: str) -> list[Run]:
    """Stretches of one direction each, from left to right."""
    if _is_plain(text) and _OPENS_RTL not in text:
        return [Run(0, len(text), False)]
    found = []
    for segment in _SEGMENT.finditer(text):
        levelled, start = [], segment.start(2)
        for level, letters in groupby(_levels(segment[2], segment[1] == _OPENS_RTL)):
            end = start + len(list(letters))
            levelled.append((level, Run(start, end, level == 1)))
            start = end
        for is_within, group in groupby(levelled, lambda each: each[0] > 0):
            found += [run for _level, run in group][:: -1 if is_within else 1]
    return found


def _levels(text: str, is_rtl: bool) -> list[int]:
    """For each letter: 0 is left to right, 1 is right to left, and 2 is left to right within that."""
    edge = kinds = "R" if is_rtl else "L"
    for letter in text:
        kinds += kinds[-1] if unicodedata.bidirectional(letter) in ("NSM", "BN") else _class_of(letter)
    kinds = re.sub("A[^LRA]*", lambda arabic: "R" + arabic[0][1:].replace("1", "2"), kinds)
    kinds = re.sub("(?<=1)[+,](?=1)", "1", re.sub("(?<=2),(?=2)", "2", kinds))
    kinds = re.sub("%+(?=1)|(?<=1)%+", lambda signs: "1" * len(signs[0]), kinds)
    kinds = re.sub("L[^R]*", lambda latin: latin[0].replace("1", "L"), kinds) + edge

    def settled(gap: re.Match[str]) -> str:
        sides = {"L" if kinds[at] == "L" else "R" for at in (gap.start() - 1, gap.end())}
        return (sides.pop() if len(sides) == 1 else edge) * len(gap[0])

    levels = {"L": 2 * is_rtl, "R": 1, "1": 2, "2": 2}
    return [levels[kind] for kind in re.sub("[.+,%]+", settled, kinds)[1:-1]]
