"""Checks that no binary in an app needs a newer macOS than the app declares."""

import plistlib
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # for one processor, and for several
_NEEDS = re.compile(r"(?:\bminos|LC_VERSION_MIN_MACOSX\s+cmdsize \d+\s+version) ([\d.]+)")


def binaries(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) in _MACH_O:
                    yield path


def _numbers(version: str) -> list[int]:
    return [int(part) for part in f"{version}.0.0".split(".")[:3]]


def faults(commands: str, declared: str) -> list[str]:
    """`commands` is what `otool -l` prints for one file."""
    return [version for version in _NEEDS.findall(commands) if _numbers(version) > _numbers(declared)]


def main(app: Path) -> str | None:
    declared = plistlib.loads((app / "Contents/Info.plist").read_bytes())["LSMinimumSystemVersion"]
    files = list(binaries(app))
    if not files:
        return f"{app} has no binaries"
    found = [
        f"{path} needs macOS {version}, but the app declares {declared}"
        for path in files
        for version in faults(subprocess.check_output(["otool", "-l", path], text=True), declared)
    ]
    return "\n".join(found) or None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
