"""Facts about the project, each read from its one source. Run it to print one: `project.py version`."""

import runpy
import sys
import tomllib
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
TITLE = "Tiến Lên"
VERSION: str = runpy.run_path(str(ROOT / "tienlen" / "__init__.py"))["__version__"]

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
REQUIREMENTS: list[str] = DEPENDENCIES + _PROJECT["optional-dependencies"]["app"]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if line.startswith("Copyright")
)

if __name__ == "__main__":
    print({"version": VERSION, "requirements": "\n".join(REQUIREMENTS)}[sys.argv[1]])
