"""Checks a built app's size, and that it holds a licence for each library and nothing stray."""

import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

MAX_BYTES = 90_000_000
_LIBRARY = re.compile(r"\.(dll|dylib|so[.\d]*)$")
_PYTHON_MODULE = re.compile(r"\.(cpython-[^.]+|abi3)\.so$")
_STRAY = {"tests", "tools", "torch", "pytest", "hypothesis"}


def files_in(app: Path) -> list[Path]:
    return [path for path in app.rglob("*") if path.is_file() and not path.is_symlink()]


def size_of(app: Path) -> int:
    return sum(path.stat().st_size for path in files_in(app))


def faults(app: Path) -> Iterator[str]:
    if size_of(app) >= MAX_BYTES:
        yield f"it is over {MAX_BYTES / 1e6:.0f} MB"
    names = {part for path in files_in(app) for part in path.relative_to(app).parts}
    yield from (f"it holds {name}" for name in sorted(names & _STRAY))
    # The game starts without AccessKit, so only a player with a screen reader would miss it.
    if not any(fnmatch(name, "accesskit*.so") or fnmatch(name, "accesskit*.pyd") for name in names):
        yield "it lacks AccessKit"
    index = next(app.rglob("licences/README.md"), None)
    if index is None:
        yield "it has no licences"
        return
    rows = [line.split("|") for line in index.read_text("utf-8").splitlines() if line.startswith("| ")][1:]
    texts = [row[4].strip() for row in rows]
    yield from (f"licences/{text} is missing" for text in texts if not (index.parent / text).is_file())
    gathered = sorted(path.name for path in index.parent.glob("*.txt") if path.name != "tienlen.txt")
    yield from (f"{name} is not in packaging/licences/README.md" for name in gathered if name not in texts)
    patterns = [pattern.strip("`") for row in rows for pattern in row[2].split()]
    for name in sorted(names):
        is_library = _LIBRARY.search(name) and not _PYTHON_MODULE.search(name)
        if is_library and not any(fnmatch(name.lower().removeprefix("lib"), known) for known in patterns):
            yield f"{name} is not in packaging/licences/README.md"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    print(f"The app is {size_of(folder) / 1e6:.1f} MB.")
    sys.exit("\n".join(f"check_app: {fault}" for fault in faults(folder)) or 0)
