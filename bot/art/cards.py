"""Playing cards as they lie on a table: faces, backs and empty places, in three sizes."""

from enum import Enum

from PIL import Image, ImageChops, ImageDraw

from bot.art.palette import CHALK, FELT, GOLD, INKS, ROSE, SHADE, WHITE, WINE, blend
from bot.art.shapes import Stencil, lettering, pip, tile
from bot.art.sprites import Drawing, Sprite, prepared
from engine.cards import JOKER, PACK, Card, rank_notation

CARDS = (*PACK, JOKER)
#: The angles of the cards under the top of a fanned pile, nearest first.
TILTS = (7, 15)


class Size(Enum):
    SMALL = (60, 80, 8)
    MEDIUM = (104, 144, 11)
    LARGE = (128, 176, 13)

    def __init__(self, width: int, height: int, radius: int) -> None:
        self.width, self.height, self.radius = width, height, radius

    def outline(self, inset: int = 0, line: int = 0) -> Stencil:
        return tile(self.width - 2 * inset, self.height - 2 * inset, max(2, self.radius - inset), line)


def _blank(size: Size) -> Drawing:
    # The dark rim parts a card from the one under it.
    return Drawing(size.width, size.height).paint(size.outline(), SHADE).paint(size.outline(2), WHITE)


def _face(card: Card, size: Size) -> Drawing:
    drawing, ink, rank = _blank(size), INKS[card.suit], rank_notation(card.rank)
    if size is Size.SMALL:
        return drawing.paint(lettering(rank, 30, 46), ink, (30, 23)).paint(pip(card.suit, 31), ink, (30, 58))

    def scaled(length: int) -> int:
        return round(length * size.width / Size.LARGE.width)

    drawing.paint(lettering(rank, scaled(48), scaled(44)), ink, (scaled(31), scaled(38)))
    drawing.paint(pip(card.suit, scaled(30)), ink, (scaled(30), scaled(86)))
    return drawing.paint(pip(card.suit, scaled(64)), ink, (scaled(88), scaled(134)))


@prepared(CARDS, Size)
def face(card: Card, size: Size) -> Sprite:
    return _face(card, size).sprite()


@prepared(CARDS, TILTS)
def tilted_face(card: Card, degrees: int) -> Sprite:
    return _face(card, Size.LARGE).tilt(degrees).sprite()


def paint_back(drawing: Drawing, panel: Stencil, mesh: int) -> Drawing:
    """Fill a stencil with the pattern on the back of the cards, a lattice `mesh` pixels wide."""
    lattice = Image.new("L", (panel.width * 3, panel.height * 3))
    pen, drop = ImageDraw.Draw(lattice), lattice.height
    reach = (lattice.width + drop) // (mesh * 3)
    for x in (lattice.width // 2 + step * mesh * 3 for step in range(-reach, reach + 1)):
        for lean in (-drop // 2, drop // 2):
            pen.line((x - lean, 0, x + lean, drop), fill=255, width=mesh // 3 + 1)
    return drawing.paint(panel, WINE).paint(ImageChops.multiply(lattice.reduce(3), panel), ROSE)


@prepared(Size)
def back(size: Size) -> Sprite:
    return paint_back(_blank(size), size.outline(4 + size.width // 32), 12 + size.width // 12).sprite()


@prepared(Size, (False, True))
def place(size: Size, lit: bool) -> Sprite:
    """Where a card could lie; `lit` if one is awaited there."""
    line = (size.outline(1, 4), GOLD) if lit else (size.outline(1, 2), blend(FELT, CHALK, 2 / 3))
    return Drawing(size.width, size.height).paint(*line).sprite()
