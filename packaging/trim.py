"""What PyInstaller would collect and the game never uses."""

import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path, PurePath

Entry = tuple[str, str, str]  # PyInstaller's table of contents: name in the bundle, source, kind

# Each is reached only by an optional or lazy import. The self-test shows if one is needed after all.
_DEVELOPMENT = "tests tools torch pytest hypothesis setuptools pkg_resources distutils unittest doctest pdb"
_INTERACTIVE = "pydoc pydoc_data _pyrepl readline curses tkinter webbrowser"
_NETWORK = "ssl _ssl http ftplib urllib.request xmlrpc"
_FORMATS = "xml pyexpat sqlite3 bz2 _bz2 lzma _lzma _zstd tarfile"
_ACCELERATORS = "_hashlib _uuid"  # hashlib has its own SHA-256, without OpenSSL's 5 MB
_NUMPY = "numpy.f2py numpy.testing numpy.fft numpy.polynomial numpy._core._multiarray_tests"
_PYGAME = "pygame.docs pygame.examples pygame.tests pygame.midi pygame.pypm"
EXCLUDED_MODULES = " ".join(
    [_DEVELOPMENT, _INTERACTIVE, _NETWORK, _FORMATS, _ACCELERATORS, _NUMPY, _PYGAME]
).split()

_UNUSED_FILES = (
    "libstdc++.so.6",  # every Linux has these two, and its drivers need the system's own versions
    "libgcc_s.so.1",
    "ucrtbase.dll",  # part of Windows since Windows 10
    "api-ms-win-*.dll",
    "*portmidi*",
    # On Windows, SDL loads these only for formats that the game has none of. Elsewhere it links to them.
    *(f"lib{name}*.dll" for name in ("jpeg", "tiff", "webp", "ogg", "opus", "wavpack", "xmp")),
    "freesansbold.ttf",  # pygame's default font
    "*.po",
    "*.dist-info",  # their licences are in licences/
)


def trimmed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_needed(PurePath(entry[0]), entry[2])]


def _is_needed(path: PurePath, kind: str) -> bool:
    if kind == "SYMLINK" and sys.platform == "linux":
        return False  # a wheel's libraries find one another by their run paths
    return not any(fnmatch(part, pattern) for part in path.parts for pattern in _UNUSED_FILES)


def stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Python's own binaries without their debugging symbols, which can be 30 MB."""
    folder.mkdir(parents=True, exist_ok=True)

    def strip(source: Path, kind: str) -> Path:
        if kind not in ("BINARY", "EXTENSION"):
            return source
        if "site-packages" in source.parts:  # stripping corrupts the patched libraries in wheels
            return source
        subprocess.run(["strip", "--strip-unneeded", "-o", folder / source.name, source], check=True)
        return folder / source.name

    return [(name, str(strip(Path(source), kind)), kind) for name, source, kind in binaries]
