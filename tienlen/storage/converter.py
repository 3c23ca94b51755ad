"""The cattrs converter between the stored types and JSON data."""

from collections.abc import Callable
from dataclasses import is_dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated, Any, Literal, get_args, get_origin

from cattrs import Converter
from cattrs.cols import homogenous_tuple_structure_factory as tuple_hook
from cattrs.cols import mapping_structure_factory as dict_hook
from cattrs.gen import make_dict_structure_fn

from tienlen.engine.cards import format_cards, parse_cards
from tienlen.engine.deal import Cards
from tienlen.engine.rules import OPTIONS, Rules
from tienlen.storage.daily import BriefRules
from tienlen.storage.limits import LARGEST_NUMBER, LONGEST_DEAL_TEXT, LONGEST_TEXT, MOST_ITEMS
from tienlen.storage.pasted import DealText

Hook = Callable[[Any, Any], Any]
# Release 1.1 knows none of these. Each is left out at its default, so that 1.1 reads any rules it can play.
LATER_OPTIONS = frozenset(list(OPTIONS)[list(OPTIONS).index("five_pairs_chop") :])
_DEFAULTS = Rules().options()


def _only(json_type: Any, hook: Hook = lambda data, _: data, longest: int = MOST_ITEMS) -> Hook:
    """Refuse data of any other JSON type. By itself, cattrs would read "no" as True, or as a list."""

    def checked(data: Any, kind: Any) -> Any:
        if type(data) is not json_type or (json_type is not bool and len(data) > longest):
            raise ValueError(f"not a {kind}")
        return hook(data, kind)

    return checked


_text = _only(str, longest=LONGEST_TEXT)


def _whole_number(data: Any, _: Any) -> int:
    """3, 3.0 or "3"."""
    if isinstance(data, bool) or abs(int(data)) > LARGEST_NUMBER or (isinstance(data, float) and data % 1):
        raise ValueError("not a whole number")
    return int(data)


def _literal(data: Any, kind: Any) -> Any:
    choices = {str(choice): choice for choice in get_args(kind)}
    return choices[data.strip().lower() if isinstance(data, str) else str(_whole_number(data, int))]


def _cards(data: Any, kind: Any) -> Cards:
    return () if data == [] else parse_cards(_text(data, kind))


def _unusual_options(rules: Rules) -> dict[str, Any]:
    return {name: value for name, value in rules.options().items() if value != _DEFAULTS[name]}


def _saved_options(rules: Rules) -> dict[str, Any]:
    options = rules.options().items()
    return {name: value for name, value in options if name not in LATER_OPTIONS or value != _DEFAULTS[name]}


def _is(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


def _converter(names_faults: bool) -> Converter:
    made = Converter(detailed_validation=names_faults)

    def checked(kind: Any) -> Hook:
        plain, check = get_args(kind)
        return lambda data, _: check(made.structure(data, plain))

    def record(kind: Any) -> Hook:
        if names_faults:
            return make_dict_structure_fn(kind, made, _cattrs_forbid_extra_keys=kind is Rules)
        return (lambda data, _: Rules(**data)) if kind is Rules else made.structure_attrs_fromdict

    made.register_structure_hook(bool, _only(bool))
    made.register_structure_hook(int, _whole_number)
    made.register_structure_hook(str, _text)
    made.register_structure_hook(DealText, _only(str, longest=LONGEST_DEAL_TEXT))
    made.register_structure_hook(date, lambda data, _: date.fromisoformat(data))
    made.register_structure_hook(StrEnum, lambda data, kind: kind(data.strip().lower()))
    made.register_structure_hook_func(_is(Literal), _literal)
    made.register_structure_hook_factory(_is(Annotated), checked)
    made.register_structure_hook_factory(_is(tuple), lambda kind: _only(list, tuple_hook(kind, made)))
    made.register_structure_hook_factory(_is(dict), lambda kind: _only(dict, dict_hook(kind, made)))
    made.register_structure_hook_factory(is_dataclass, lambda kind: _only(dict, record(kind)))
    made.register_structure_hook_func(lambda kind: kind == Cards, _cards)
    return made


converter = _converter(names_faults=True)
quick_converter = _converter(names_faults=False)  # compiles no code, so a sound save opens sooner

converter.register_unstructure_hook(date, date.isoformat)
converter.register_unstructure_hook_func(lambda kind: kind == BriefRules, _unusual_options)
converter.register_unstructure_hook(Rules, _saved_options)
converter.register_unstructure_hook_func(lambda kind: kind == Cards, lambda cards: format_cards(cards) or [])
