"""Put the portraits in assets/portraits/ together from Open Peeps and drawings of our own.

    npm pack @dicebear/open-peeps@9.4.3 && tar xzf dicebear-open-peeps-9.4.3.tgz
    python -m tools.assets.portraits package --sheet build/portraits.png

Each file has lines for each expression, of which the game draws one.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import pygame

from tienlen.resources import asset_path
from tienlen.ui.portraits import BUST_SIZE, CHIN, EXPRESSIONS, FACE, HEAD, HIDDEN, Expression, bust
from tools.assets import clothes, touches
from tools.assets.clothes import WHITE
from tools.assets.expressions import CALM_BROWS, FEATURES, hand_on_chin
from tools.assets.ink import moved
from tools.assets.open_peeps import Peeps

LIGHT, WARM, TAN = "#f8d7b6", "#f0c49b", "#dfa877"
SILVER = "#e4e2e0"


class Look(NamedTuple):
    head: str
    skin: str
    clothing: str
    ground: str  # of the round portrait
    garment: str
    hair: str = "#2c1b18"  # where the head has a colour for it
    rest: tuple[str, str] = ("smile", "smile")  # the Open Peeps faces that lend the calm eyes and mouth
    behind: str = ""
    marks: str = ""  # on the head, under the features
    worn: str = ""  # over the features
    sunglasses: bool = False
    broad: bool = False
    scale: float = 1  # a child is smaller, and a hat needs room


LOOKS = {
    "na": Look(
        "bangs2", LIGHT, "#f27d9d", "#fdeaa8", clothes.dots("#ffe3ea") + clothes.round_collar(WHITE),
        rest=("explaining", "calm"), behind=touches.BUNCHES, marks=touches.BLUSH,
        worn=touches.RIBBONS, scale=0.88,
    ),
    "minh": Look(
        "short5", WARM, "#ffffff", "#a9d6f0",
        clothes.buttons() + clothes.POCKET + clothes.shirt_collar("#ffffff"),
        rest=("smileTeethGap", "calm"), marks=touches.BLUSH, scale=0.93,
    ),
    "hoa": Look(
        "grayMedium", WARM, "#e2762d", "#cfe8b4", clothes.buttons(), rest=("smile", "calm"),
        marks=touches.BLUSH + touches.CONICAL_HAT, scale=0.9,
    ),
    "bay": Look(
        "short2", TAN, "#80573a", "#b5e0dc", clothes.CHECKED_SCARF, rest=("smile", "calm"),
        marks=touches.CROWS_FEET + touches.moustache("#4a4442"), broad=True,
    ),
    "khoa": Look(
        "pomp", WARM, "#2f9e5b", "#ffd9a0", clothes.jacket(WHITE, "#f0c866"),
        rest=("smile", "driven"), sunglasses=True, broad=True, scale=0.95,
    ),
    "tu": Look(
        "grayBun", WARM, "#8a3f7c", "#f6d3d0", clothes.flowers("#b06ca2") + clothes.necklace("#6fd0a4"),
        SILVER, ("calm", "smile"), marks=touches.CROWS_FEET + touches.SMILE_LINE, scale=0.96,
    ),
    "lan": Look(
        "longBangs", LIGHT, "#9a7bd0", "#f9dce8", clothes.flowers("#d9c9f5"), marks=touches.BLUSH,
        worn=touches.FLOWER,
    ),
    "tuan": Look(
        "short4", TAN, "#f4efe2", "#f3b79a", clothes.APRON, "#17110f", ("smile", "calm"),
        marks=touches.HEADBAND, broad=True, scale=0.95,
    ),
    "mai": Look(
        "medium3", LIGHT, "#1f8a96", "#fbe3a6", clothes.high_collar("#1f8a96"),
        rest=("contempt", "smile"), worn=touches.earring("#ffffff"),
    ),
    "dung": Look(
        "grayShort", WARM, "#7f9cc9", "#e3d9f2",
        clothes.buttons() + clothes.POCKET + clothes.shirt_collar("#dfe8f6"), "#77777d",
        ("smile", "smile"), worn=touches.glasses("#20242e", square=True), broad=True,
    ),
    "linh": Look(
        "medium1", LIGHT, "#e0b030", "#c3d3f5", clothes.round_collar(WHITE), worn=touches.glasses("#20242e")
    ),
    "tam": Look(
        "noHair3", WARM, "#be1a26", "#f0cd7e", clothes.high_collar("#be1a26") + clothes.LOTUS, SILVER,
        ("calm", "calm"), scale=0.96,
        marks=touches.CROWS_FEET + touches.TURBAN + touches.LONG_BEARD + touches.moustache("#f4f2ee"),
    ),
    # The daily deal's opponents.
    "sau": Look(
        "noHair1", WARM, "#c8452f", "#d5ecd0", clothes.flowers("#ffd98a") + clothes.buttons(),
        rest=("smile", "calm"), worn=touches.earring("#4fbf8f"), broad=True,
        marks=touches.perm("#33221f", "#7a625c") + touches.SMILE_LINE + touches.BLUSH,
    ),
    "loc": Look(
        "shaved2", TAN, "#3f7fc4", "#fbe0b0", clothes.POCKET + clothes.shirt_collar(WHITE),
        rest=("smile", "calm"), marks=touches.CLIPPED_SIDES, broad=True, scale=0.97,
    ),
    "yen": Look(
        "medium2", LIGHT, "#e98a76", "#cde6ee", clothes.jacket(WHITE, "#f5b3a2"),
        rest=("smile", "smile"), marks=touches.HAIRBAND, worn=touches.earring(clothes.GOLD),
    ),
    # The faces that the player picks from.
    "p1": Look(
        "noHair1", WARM, "#e9a23b", "#bfe3d6", clothes.hood("#f3bb62"), rest=("smile", "calm"),
        marks=touches.swept_hair("#3b2620", "#7a5644"),
    ),
    "p2": Look(
        "bangs", LIGHT, "#f4efe2", "#f8c9b8", clothes.stripes("#30508c") + clothes.crew_neck("#30508c"),
        "#7a4128", ("smile", "calm"), marks=touches.BLUSH,
    ),
    "p3": Look(
        "short1", WARM, "#d2483c", "#fdeaa8", clothes.crew_neck(WHITE), rest=("smile", "calm"),
        marks=touches.cap("#2f62b0"), broad=True, scale=0.96,
    ),
    "p4": Look(
        "bun", TAN, "#3aa58a", "#fbdcc8", clothes.dots("#d8f3e8"), rest=("smile", "calm"),
        worn=touches.earring(clothes.GOLD), scale=0.88,
    ),
    "p5": Look(
        "short3", WARM, "#46587e", "#d9e8b8", clothes.jacket("#cfe2f3", "#5f739c"),
        rest=("smile", "calm"), marks=touches.GOATEE, broad=True,
    ),
    "p6": Look(
        "mediumBangs2", LIGHT, "#6db7e8", "#f9dce8", clothes.hood("#9bd0f3"), "#3b2620",
        ("explaining", "calm"), marks=touches.BLUSH, scale=0.93,
    ),
    "p7": Look(
        "grayMedium", LIGHT, "#2f7d5b", "#f7e2b4", clothes.high_collar("#2f7d5b"), "#b9b7bb",
        ("smile", "calm"), marks=touches.VELVET_WRAP + touches.SMILE_LINE,
        worn=touches.glasses("#8a5a1c") + touches.earring("#ffffff"), scale=0.96,
    ),
    "p8": Look(
        "noHair3", TAN, "#8b9460", "#cfdcf3", clothes.jacket(WHITE, "#a7b07c") + clothes.shirt_collar(WHITE),
        SILVER, ("smile", "calm"), marks=touches.FOREHEAD_LINES + touches.SMILE_LINE,
        worn=touches.glasses("#5a3420"), broad=True,
    ),
}  # fmt: skip


def face(peeps: Peeps, look: Look, expression: Expression) -> str:
    if expression != "calm":
        return FEATURES[expression].face
    eyes, mouth = map(peeps.feature, look.rest, ("eyes", "mouth"))
    return CALM_BROWS + eyes + moved(mouth, 0, 10)  # lowered, to clear a moustache


def over_face(look: Look, expression: Expression) -> str:
    """What an expression draws over glasses and hats."""
    if expression == "calm":
        return touches.sunglasses(0, 0, 0) * look.sunglasses
    features = FEATURES[expression]
    return touches.sunglasses(*features.sunglasses) * look.sunglasses + features.signs


def only_when(expression: Expression, body: str) -> str:
    return body and f'{FACE}{expression}"{HIDDEN * (expression != "calm")}>{body}</g>'


def drawing(peeps: Peeps, look: Look) -> str:
    width, height = BUST_SIZE
    # Scaling about the chin keeps every neck at the same spot.
    frame = f"translate({width / 2} {CHIN * height:.0f}) scale({look.scale}) translate(-392 -566)"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">',
        f'<rect width="{width}" height="{height}" fill="{look.ground}"/>',
        f'<g fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" transform="{frame}">',
        clothes.torso(look.clothing, look.skin, look.garment, look.broad),
        HEAD,
        look.behind + peeps.head(look.head, look.skin, look.hair, look.clothing),
        look.marks + peeps.feature("smile", "nose"),
        *(only_when(each, face(peeps, look, each)) for each in EXPRESSIONS),
        look.worn,
        *(only_when(each, over_face(look, each)) for each in EXPRESSIONS),
        "</g>",
        only_when("thinking", hand_on_chin(look.skin, look.clothing)),
        "</g>",
        "</svg>",
    ]
    return "".join(f"{line}\n" for line in lines if line)


def contact_sheet(width: int = 180, height: int = 240) -> pygame.Surface:
    sheet = pygame.Surface((width * len(LOOKS), height * len(EXPRESSIONS)))
    sheet.fill("#8a7a9c")
    for column, id in enumerate(LOOKS):
        for row, expression in enumerate(EXPRESSIONS):
            sheet.blit(bust(id, expression, height), (column * width, row * height))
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
