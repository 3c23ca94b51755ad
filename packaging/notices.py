"""The licences of everything in a bundle, gathered into its licences/ folder."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from project import DEPENDENCIES, PACKAGING, ROOT

_LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|^LGPL|^AUTHORS$")


def write_licences(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGING / "licences", folder, copy_function=shutil.copyfile)  # Wine 8 cannot run copy2
    sources = {
        "tienlen.txt": ROOT / "LICENSE",
        "assets/CREDITS.md": ROOT / "assets/CREDITS.md",
        "assets/fonts/OFL.txt": ROOT / "assets/fonts/OFL.txt",
        "assets/cards/CC0.txt": ROOT / "assets/cards/CC0.txt",
    }
    for name, source in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    _check_crates(folder / "libraries/accesskit-crates.txt")
    (folder / "python.txt").write_text(f"Python {sys.version}\n\n{_python_licence()}", "utf-8")
    # PyInstaller's loader is part of the executable.
    for name in [*packages_for(DEPENDENCIES), "pyinstaller"]:
        (folder / f"{name}.txt").write_text(_package_licences(name), "utf-8")


def packages_for(requirements: Iterable[str]) -> set[str]:
    """The names of these packages, and of all that they need in turn on this system."""
    names = set()
    for each in map(Requirement, requirements):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            names |= {canonicalize_name(each.name), *packages_for(distribution(each.name).requires or [])}
    return names


def _check_crates(listing: Path) -> None:
    version = distribution("accesskit").version
    if f"AccessKit {version}\n" not in listing.read_text("utf-8"):
        raise SystemExit(f"{listing.name} must list the crates in the Cargo.lock of AccessKit {version}")


def _python_licence() -> str:
    base = Path(sys.base_prefix)
    places = [
        Path(sysconfig.get_path("stdlib")) / "LICENSE.txt",
        base / "LICENSE.txt",
        base / "LICENSE_PYTHON.txt",  # conda-forge's, on Windows
    ]
    for path in places:
        if path.exists():
            return path.read_text("utf-8")
    raise SystemExit(f"Python's licence is not in {base}")


def _package_licences(name: str) -> str:
    package = distribution(name)
    files = [file for file in package.files or [] if _LICENCE_NAME.search(file.name)]
    if not files:
        raise SystemExit(f"{name} has no licence file")
    texts = [f"==== {file} ====\n\n{file.read_text('utf-8')}" for file in files]
    return "\n\n".join([f"{name} {package.version}", *texts])
