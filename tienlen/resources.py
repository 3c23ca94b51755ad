"""Where the shipped assets are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A checkout keeps assets/ beside the package; a wheel or a bundle keeps it inside.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset_path(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)


@cache
def asset_bytes(*parts: str) -> bytes:
    return asset_path(*parts).read_bytes()


@cache
def preload_assets() -> None:
    """Reads the megabyte that frames draw from, so that none of them waits for the disk."""
    for pattern in (
        "fonts/*.ttf",
        "cards/*.svg",
        "cards/*.json",
        "locale/*/*/*.mo",
        "puzzles.json",
        "portraits/*.svg",
        "talk/*.toml",
    ):
        for path in _ASSETS.glob(pattern):
            asset_bytes(*path.relative_to(_ASSETS).parts)
