"""Put the twelve portraits in assets/portraits/ together from Open Peeps and some touches of our own.

    npm pack @dicebear/open-peeps@9.4.3 && tar xzf dicebear-open-peeps-9.4.3.tgz
    python -m tools.assets.portraits package --sheet build/portraits.png

Each file has a line for each expression, of which the game draws one.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import pygame

from tienlen.resources import asset_path
from tienlen.ui.portraits import EXPRESSIONS, FACE, HIDDEN, SIDE, Expression, portrait
from tools.assets import touches
from tools.assets.open_peeps import Peeps

LIGHT, WARM, TAN = "#f8d7b6", "#f0c49b", "#dfa877"
SILVER = "#e4e2e0"


class Look(NamedTuple):
    head: str
    skin: str
    clothing: str
    ground: str
    hair: str = "#2c1b18"  # where the head has a colour for it
    rest: tuple[str, str, str] = ("smile", "smile", "smile")  # whose brows, eyes and mouth make it calm
    glasses: str = ""
    behind: str = ""
    collar: str = ""
    marks: str = ""  # on the skin, under the face
    worn: str = ""
    scale: float = 1  # a child sits lower in the frame, and a hat needs room


LOOKS = {
    "na": Look(
        "bangs2", LIGHT, "#f27d9d", "#fdeaa8", rest=("calm", "explaining", "calm"),
        behind=touches.BUNCHES, marks=touches.BLUSH, worn=touches.RIBBONS, scale=0.88,
    ),
    "minh": Look(
        "short5", WARM, "#ffffff", "#a9d6f0", rest=("smile", "smileTeethGap", "cute"),
        collar=touches.shirt_collar("#ffffff"), marks=touches.BLUSH, scale=0.93,
    ),
    "hoa": Look(
        "grayMedium", WARM, "#e2762d", "#cfe8b4", rest=("calm", "smile", "calm"),
        marks=touches.BLUSH, worn=touches.CONICAL_HAT, scale=0.86,
    ),
    "bay": Look(
        "short2", TAN, "#6b4a32", "#b5e0dc", rest=("calm", "smile", "calm"), collar=touches.CHECKED_SCARF,
        marks=touches.CROWS_FEET, worn=touches.moustache("#4a4442"),
    ),
    "khoa": Look(
        "pomp", WARM, "#2f9e5b", "#ffd9a0", rest=("smile", "smile", "driven"), glasses="sunglasses",
        scale=0.93,
    ),
    "tu": Look(
        "grayBun", WARM, "#8a3f7c", "#f6d3d0", SILVER, ("smile", "calm", "smile"),
        marks=touches.CROWS_FEET + touches.SMILE_LINE, scale=0.96,
    ),
    "lan": Look("longBangs", LIGHT, "#9a7bd0", "#f9dce8", marks=touches.BLUSH, worn=touches.FLOWER),
    "tuan": Look(
        "short4", TAN, "#f4efe2", "#f3b79a", "#17110f", rest=("smile", "smile", "calm"),
        collar=touches.APRON, worn=touches.HEADBAND, scale=0.95,
    ),
    "mai": Look(
        "medium3", LIGHT, "#1f8a96", "#fbe3a6", rest=("smile", "contempt", "smile"),
        collar=touches.high_collar("#1f8a96"), worn=touches.earring("#ffffff"),
    ),
    "dung": Look(
        "grayShort", WARM, "#7f9cc9", "#e3d9f2", "#77777d", ("contempt", "smile", "contempt"),
        glasses="glasses3", collar=touches.shirt_collar("#dfe8f6"),
    ),
    "linh": Look("medium1", LIGHT, "#e0b030", "#c3d3f5", glasses="glasses2"),
    "tam": Look(
        "noHair3", WARM, "#be1a26", "#f0cd7e", SILVER, ("calm", "calm", "calm"),
        collar=touches.high_collar("#be1a26"), marks=touches.CROWS_FEET,
        worn=touches.TURBAN + touches.LONG_BEARD + touches.moustache("#f4f2ee"), scale=0.94,
    ),
}  # fmt: skip


def face(peeps: Peeps, look: Look, expression: Expression) -> str:
    """His features, mixed: several of his whole faces are too fierce for a family table."""
    brows, eyes, mouth, own = {
        "calm": (*look.rest, ""),
        "pleased": ("calm", "calm", "lovingGrin1", ""),
        "surprised": ("explaining", "explaining", "", touches.ROUND_MOUTH),
        "worried": ("concerned", "concerned", "", touches.WAVERING_MOUTH + touches.SWEAT),
        "glum": ("tired", "contempt", "solemn", ""),
    }[expression]
    features = {"brows": brows, "eyes": eyes, "nose": "smile", "mouth": mouth}
    return "".join(peeps.feature(name, feature) for feature, name in features.items() if name) + own


def drawing(peeps: Peeps, look: Look) -> str:
    colours = {"skin": look.skin, "clothing": look.clothing, "headContrast": look.hair}
    # The middle of the neck goes to the middle of the frame's foot.
    frame = f"translate({SIDE / 2} {SIDE}) scale({look.scale}) translate(-392 -700)"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">',
        f'<rect width="{SIDE}" height="{SIDE}" fill="{look.ground}"/>',
        f'<g fill-rule="evenodd" transform="{frame}">',
        look.behind + peeps.shoulders(**colours) + look.collar,
        peeps.part("head", look.head, **colours) + look.marks,
        *(f'{FACE}{each}"{HIDDEN * (each != "calm")}>{face(peeps, look, each)}</g>' for each in EXPRESSIONS),
        look.glasses and peeps.part("accessories", look.glasses),
        look.worn,
        "</g>",
        "</svg>",
    ]
    return "".join(f"{line}\n" for line in lines if line)


def contact_sheet(side: int = 160) -> pygame.Surface:
    sheet = pygame.Surface((side * len(LOOKS), side * len(EXPRESSIONS)))
    for column, id in enumerate(LOOKS):
        for row, expression in enumerate(EXPRESSIONS):
            sheet.blit(portrait(id, expression, side), (column * side, row * side))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("package", type=Path, help="the unpacked npm package")
    parser.add_argument("--sheet", type=Path, help="also save every face in this picture")
    flags = parser.parse_args()
    asset_path("portraits").mkdir(exist_ok=True)
    for id, look in LOOKS.items():
        asset_path("portraits", f"{id}.svg").write_text(drawing(Peeps(flags.package), look))
    if flags.sheet:
        pygame.image.save(contact_sheet(), flags.sheet)


if __name__ == "__main__":
    main()
