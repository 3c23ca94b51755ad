"""A named set of rules as one line of text. It is a deal's first line, with the name as its comment.

Tiến Lên · Rules: southern, players=4, price_first=3 # “Grandma's”
"""

import re
from itertools import takewhile
from typing import NamedTuple

from tienlen.engine import notation, paste
from tienlen.engine.notation import Fault, NotationError
from tienlen.engine.paste import Part, Token
from tienlen.engine.rules import Rules

_QUOTES = '"“”„«»＂'
# From the opening mark to the last closing mark on its line or, if chat has wrapped the name, on the next.
_NAME = re.compile(
    rf"[#＃][\s>]{{0,20}}+[{_QUOTES}]([^\n]{{0,200}}|[^\n]{{0,200}}\n[^\n]{{0,200}})[{_QUOTES}]"
)


class NamedRules(NamedTuple):
    rules: Rules
    name: str  # empty if the line gives none


def write(rules: Rules, name: str) -> str:
    return f"Tiến Lên · Rules: {', '.join(notation.rule_words(rules))} # “{' '.join(name.split())}”"


def read(text: str) -> NamedRules:
    """Read the line, with any chat around it, or else the rules of a whole deal. Raises NotationError."""
    notation.check_size(text)
    text = re.sub("\r\n|[\r\x85\u2028\u2029]", "\n", text)
    names = list(_NAME.finditer(text))
    # A name may hold anything, so it is taken out first. A fence in its place ends the rules.
    tokens = list(paste.read_tokens(_NAME.sub(lambda name: " ~~~ " + "\n" * name[0].count("\n"), text)))
    starts = [token for token in paste.filled_headings(tokens) if token.part is Part.RULES]
    if len(starts) > 1:
        raise NotationError(Fault.REPEATED, starts[1].line, "Rules:")
    start = next(iter(starts or (token for token in tokens if token.part is Part.RULES)), None)
    if start is None:
        raise NotationError(Fault.NO_DEAL, 1)
    following = tokens[next(at for at, token in enumerate(tokens) if token is start) + 1 :]
    words = _before_chat(
        list(takewhile(lambda token: token.part not in (*paste.HEADINGS, Part.FENCE), following))
    )
    rules = notation.read_rules(words, start.line)
    own = (name[1] for name in names if 0 <= text.count("\n", 0, name.start()) + 1 - words[-1].line <= 1)
    return NamedRules(rules, re.sub(r"\s*\n[> ]*", " ", next(own, "")))


def _before_chat(words: list[Token]) -> list[Token]:
    """The words up to the end of the last line that has an option, since chat may have wrapped them."""
    last = max(
        (word.line for word in words if {"=", "_"} & {*word.text}), default=words[0].line if words else 0
    )
    return [word for word in words if word.line <= last]
