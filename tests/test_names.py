"""One name means one thing."""

import ast
from collections import Counter
from pathlib import Path

import tienlen


def test_no_public_class_name_is_used_twice():
    trees = (ast.parse(path.read_bytes()) for path in Path(tienlen.__file__).parent.rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
