"""Screens take their sizes and gaps from the kit's scales, or give them a name."""

import ast
from pathlib import Path

import pytest

import tienlen

PACKAGE = Path(tienlen.__file__).parent
SCALES = "ui/kit/styles.py", "ui/kit/gaps.py", "ui/art/"
# The calls that take lengths, each with the place of the first argument that is one.
SHAPES = "FRect", "centred", "inflate", "move", "box", "disc", "line", "pill", "draw_portrait", "px", "grown"
LAYOUT = "Flow", "Sheet", "cloth", "space", "row", "split", "inset", "well", "cells"
TAKE_LENGTHS = dict.fromkeys((*SHAPES, *LAYOUT, "TextStyle", "text", "paragraph"), 0) | {
    "columns": 1,
    "grid": 1,
}


def bare_numbers(node):
    """Numbers that are given as they are, or added or taken away. Factors, 0 and 1 are not lengths."""
    match node:
        case ast.Constant(value=int() | float() as number) if number not in (0, 1):
            yield number
        case ast.UnaryOp(operand=part):
            yield from bare_numbers(part)
        case ast.BinOp(op=ast.Add() | ast.Sub(), left=one, right=other) | ast.IfExp(body=one, orelse=other):
            yield from bare_numbers(one)
            yield from bare_numbers(other)
        case ast.Tuple(elts=parts):
            for part in parts:
                yield from bare_numbers(part)


def literal_sizes(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = getattr(call.func, "attr", getattr(call.func, "id", None))
            if name in TAKE_LENGTHS:
                for argument in (*call.args[TAKE_LENGTHS[name] :], *(each.value for each in call.keywords)):
                    yield from (f"{argument.lineno}: {number} in {name}" for number in bare_numbers(argument))


def test_no_call_has_a_literal_size_or_gap():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = [
        f"{name}:{fault}"
        for name, path in files.items()
        if not name.startswith(SCALES)
        for fault in literal_sizes(path.read_bytes())
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ("flow.space(10)", 1),
        ("Sheet(ui, title, 600, height=300)", 2),
        ("canvas.text(name, (rect.x + 12, y))", 1),
        ("rect.inflate(-8, 0)", 1),
        ("flow.columns(2, _LEAST, gap=gaps.WIDE)", 0),
        ("canvas.box(FRect(x, y - height / 2, 2 * half, 1), fill)", 0),
    ],
)
def test_the_check_tells_a_size_from_a_count_or_a_factor(source, count):
    assert len(list(literal_sizes(source))) == count
