"""Builds the app for this system, in a virtual environment that holds nothing else."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tien Len needs Python 3.11 or newer: try make app PYTHON=python3.11")
if os.name == "nt" and sys.version_info < (3, 13):
    # An older Python makes Windows show the busy pointer whenever the thinking process starts.
    sys.exit(r"The Windows app needs Python 3.13 or newer: try py -3.13 packaging\build.py")

from project import PACKAGING, REQUIREMENTS, ROOT


def set_up(folder: Path) -> Path:
    """Return the environment's Python. The environment is made afresh when its inputs change."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = folder / "installed.txt", "\n".join([sys.base_prefix, sys.version, *REQUIREMENTS])
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        pip = [python, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", *REQUIREMENTS], check=True)
        stamp.write_text(wanted, "utf-8")
    return python


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="app", help="set up in .venv-NAME and work in build/NAME")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="where the app goes")
    flags = parser.parse_args()
    python = set_up(ROOT / f".venv-{flags.name}")
    pyinstaller = [python, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    paths = ["--workpath", ROOT / "build" / flags.name / "work", "--distpath", flags.output]
    return subprocess.run([*pyinstaller, *paths, PACKAGING / "tienlen.spec"]).returncode


if __name__ == "__main__":
    sys.exit(main())
