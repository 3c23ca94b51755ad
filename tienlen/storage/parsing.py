"""A file's bytes as JSON data, in bounded memory whatever the file holds."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

MAX_BYTES = 10_000_000
MAX_DEPTH = 32
# Several times what the fullest save needs. Parsed, a file of empty lists takes thirty times its size.
USUAL_BYTES, USUAL_MARKS = 3_000_000, 300_000

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}},]")
_KEY = re.compile(r'\s*"(\w{1,40})"\s*:')


class NotASave(ValueError):
    pass


def parse(content: bytes, wanted: Collection[str]) -> tuple[dict[str, Any], bool]:
    """The object in these bytes, and whether all of it is there. Of a huge one, only `wanted` keys are."""
    if len(content) > MAX_BYTES:
        raise NotASave("too large")
    try:
        text, is_whole = content.decode(json.detect_encoding(content), "surrogatepass").strip(), True
        if not _is_usual(text):
            text, is_whole = _cut_down(text, wanted)
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise NotASave("not JSON") from error
    if not isinstance(data, dict) or _is_too_deep(data):
        raise NotASave("some other JSON")
    return data, is_whole


def _is_usual(text: str) -> bool:
    size = len(text.encode("utf-8", "surrogatepass")) if len(text) <= USUAL_BYTES else len(text)
    return size <= USUAL_BYTES and sum(map(text.count, ",[{")) <= USUAL_MARKS


def _cut_down(text: str, wanted: Collection[str]) -> tuple[str, bool]:
    members: dict[str, str] = {}
    is_whole = True
    for start, end in _members(text):
        key = _KEY.match(text, start, end)
        if key and key[1] in wanted:
            members[key[1]] = text[start:end].strip()
        else:
            is_whole = False
    kept = sorted(members.values(), key=len)
    while not _is_usual(",".join(kept)):
        kept.pop()
    return "{" + ",".join(kept) + "}", is_whole and len(kept) == len(members)


def _members(text: str) -> Iterator[tuple[int, int]]:
    """Where each `"key": value` of the outermost object starts and ends."""
    depth, start = 0, 1
    for token in _TOKEN.finditer(text):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth == 0 or (depth == 1 and mark == ","):
            yield start, token.start()
            start = token.end()
        if depth <= 0:
            break
    if text[0] != "{" or depth or start != len(text):
        raise ValueError("not one object")


def _is_too_deep(data: Any) -> bool:
    layer = [data]
    for _ in range(MAX_DEPTH):
        nested = (item.values() if isinstance(item, dict) else item for item in layer)
        layer = [item for items in nested for item in items if isinstance(item, dict | list)]
    return bool(layer)
