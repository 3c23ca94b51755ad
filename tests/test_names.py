"""One name means one thing."""

import re
from collections import Counter
from pathlib import Path

import tienlen


def test_no_public_class_name_is_used_twice():
    source = "".join(path.read_text("utf-8") for path in Path(tienlen.__file__).parent.rglob("*.py"))
    names = Counter(re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
