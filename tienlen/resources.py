"""Where the shipped assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A checkout keeps assets/ beside the package; a wheel or a bundle keeps it inside.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset_path(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)
