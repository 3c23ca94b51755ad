"""Checks that every ELF file in a folder will load on a Linux of 2018: Debian 10, or RHEL 8."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# The newest symbol versions that those systems have, with glibc 2.28 and GCC 8.
LIMITS = {"GLIBC": "2.28", "GLIBCXX": "3.4.25", "CXXABI": "1.3.11", "GCC": "7.0.0"}
SYSTEM_LIBRARY = re.compile(r"(lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+)|ld-linux[\w-]*)\.so\.\d")


def elf_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    yield path


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def faults(headers: str, bundled: set[str]) -> Iterator[str]:
    """`headers` is what `objdump -p` prints for one file."""
    for library in re.findall(r"NEEDED\s+(\S+)", headers):
        if library not in bundled and not SYSTEM_LIBRARY.fullmatch(library):
            yield library
    for family, version in re.findall(r" ([A-Z]+)_(\S+)", headers.partition("Version References:")[2]):
        # A version with no number, such as GLIBC_ABI_DT_RELR, is newer than any of the limits.
        if family in LIMITS and (not version[0].isdigit() or _numbers(version) > _numbers(LIMITS[family])):
            yield f"{family}_{version}"


def main(folder: Path) -> str | None:
    files = list(elf_files(folder))
    if not files:
        return f"{folder} has no ELF files"
    bundled = {path.name for path in files}
    headers = {
        path: subprocess.check_output(["env", "LC_ALL=C", "objdump", "-p", path], text=True) for path in files
    }
    glibc = max(re.findall(r"GLIBC_([\d.]+)", "".join(headers.values())), key=_numbers)
    print(f"The app's {len(files)} ELF files need glibc {glibc}.")
    found = [f"{path} needs {fault}" for path in files for fault in faults(headers[path], bundled)]
    return "\n".join(found) or None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
