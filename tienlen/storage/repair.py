"""Mending a save's data, so that one bad value does not cost the rest."""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any

from cattrs import ClassValidationError, ForbiddenExtraKeysError, IterableValidationError

from tienlen.engine.rules import Rules, RulesError
from tienlen.storage.converter import LATER_OPTIONS, converter, quick_converter
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.save import Save

_ABSENT: Any = object()


def repaired(data: dict[str, Any], backup: dict[str, Any]) -> tuple[Save, Notice | None]:
    """Convert the data, replacing each bad value with the backup's or else dropping it.

    A record that cannot do without a dropped value fails in the next round, and is dropped in turn.
    """
    done: list[Notice] = []
    _fill_gaps(Save, data, backup, done)
    with suppress(Exception):  # the loop finds out what is wrong
        return quick_converter.structure(data, Save), done[0] if done else None
    while True:
        try:
            save = converter.structure(data, Save)
        except ClassValidationError as error:
            if not _mend(data, backup, error, done):
                raise
        else:
            worst_first = [SaveProblem.UNKNOWN_RULE, SaveProblem.PART_LOST, SaveProblem.PART_RESTORED]
            return save, min(done, key=lambda notice: worst_first.index(notice.problem), default=None)


def _fill_gaps(kind: Any, data: Any, backup: Any, done: list[Notice]) -> None:
    """Take missing keys from the backup, since cattrs would quietly use their defaults."""
    if is_dataclass(kind) and isinstance(data, dict) and isinstance(backup, dict):
        for field in fields(kind):
            if field.name in data:
                _fill_gaps(field.type, data[field.name], backup.get(field.name), done)
            elif field.name in backup and not (kind is Rules and field.name in LATER_OPTIONS):
                data[field.name] = backup[field.name]
                done.append(Notice(SaveProblem.PART_RESTORED))


def _mend(data: Any, backup: Any, error: Exception, done: list[Notice], rule: str = "") -> bool:
    """Mend the parts of `data` that the error names. Return False if it can only be replaced whole."""
    faults = _faults(error)
    parts, spares = _parts(data), _parts(backup) if _is_same_thing(data, backup) else {}
    for key, fault in reversed(faults):
        part, spare = parts.get(key, _ABSENT), spares.get(key, _ABSENT)
        rule = key if getattr(error, "cl", None) is Rules else rule
        if _mend(part, spare, fault, done, rule):
            continue
        if spare is not _ABSENT and spare is not part and _id(part) in (None, _id(spare)):
            data[key] = spare
            done.append(Notice(SaveProblem.PART_RESTORED))
        elif part is not _ABSENT:
            del data[key]
            done.append(Notice(SaveProblem.UNKNOWN_RULE if rule else SaveProblem.PART_LOST, rule=rule))
        else:
            return False
    return bool(faults)


def _faults(error: Exception) -> list[tuple[Any, Exception]]:
    """The key or index of each bad part, with its error."""
    if isinstance(error, IterableValidationError):
        # A list of records or names still makes sense with one gone. A list of moves or scores does not.
        items = error.group_exceptions()[0]
        return [(note.index, fault) for fault, note in items if _stands_alone(note.type, note.index)]
    if not isinstance(error, ClassValidationError):
        return []
    named, others = error.group_exceptions()
    faults = [(note.name, fault) for fault, note in named]
    for fault in others:
        if isinstance(fault, RulesError):
            faults.append((fault.option, fault))
        elif isinstance(fault, ForbiddenExtraKeysError):
            faults += [(key, fault) for key in fault.extra_fields]
    return faults


def _stands_alone(kind: Any, key: int | str) -> bool:
    return isinstance(key, str) or is_dataclass(kind) or (isinstance(kind, type) and issubclass(kind, str))


def _parts(data: Any) -> dict[Any, Any]:
    return dict(enumerate(data)) if isinstance(data, list) else dict(data) if isinstance(data, dict) else {}


def _id(data: Any) -> Any:
    return data.get("id") if isinstance(data, dict) else None


def _is_same_thing(data: Any, backup: Any) -> bool:
    """Whether the backup's parts line up with the data's. Two different deals must not be mixed."""
    if isinstance(data, list):
        return isinstance(backup, list) and len(backup) == len(data)
    return _id(data) in (None, _id(backup))
