"""The table itself, and what every game puts on it: cards, numbers and the stock."""

from collections.abc import Sequence
from enum import Enum

from PIL import Image, ImageFilter

from bot.art.cards import Size, back, face, place
from bot.art.encoder import Canvas
from bot.art.palette import BLACK, CHALK, FELT, GOLD, GRAIN, RED, SHADE, WHITE, WINE, WOOD, Colour, indexed
from bot.art.shapes import lettering, tile
from bot.art.sprites import Drawing, Spot, Sprite, corner, plain, prepared
from engine.cards import Card

WIDTH, HEIGHT, TALL = 720, 360, 516
MIDDLE = WIDTH // 2


class Numerals(Enum):
    """A style for numbers: their height, their colour and the colour behind them."""

    PLATE = (25, WHITE, SHADE)
    LIT_PLATE = (25, BLACK, GOLD)
    STOCK = (36, WHITE, WINE)
    ALERT = (42, WHITE, RED)
    FELT = (46, WHITE, FELT)

    def __init__(self, height: int, ink: Colour, backdrop: Colour) -> None:
        self.height, self.ink, self.backdrop = height, ink, backdrop


@prepared("0123456789+-", Numerals)
def _numeral(character: str, style: Numerals) -> Sprite:
    return plain(lettering(character, style.height, style.height * 3 // 4), style.ink, style.backdrop)


@prepared((HEIGHT, TALL))
def _cloth(height: int) -> Canvas:
    def inside(inset: int, radius: int) -> Image.Image:
        # Only the corners need smoothing, so the straight sides are stretched from a small tile.
        small, stencil = tile(2 * radius + 2, 2 * radius + 2, radius), Image.new("L", (WIDTH, height))
        stencil.paste(255, (inset, inset, WIDTH - inset, height - inset))
        for x, left in ((0, inset), (radius + 2, WIDTH - inset - radius)):
            for y, top in ((0, inset), (radius + 2, height - inset - radius)):
                stencil.paste(small.crop((x, y, x + radius, y + radius)), (left, top))
        return stencil

    drawing = Drawing(WIDTH, height, WOOD).paint(inside(4, 30), GRAIN).paint(inside(7, 27), WOOD)
    drawing.paint(inside(10, 24), SHADE).paint(inside(13, 22).filter(ImageFilter.BoxBlur(2)), FELT)
    return Canvas(indexed(drawing.colours))


@prepared()
def _medallion() -> Sprite:
    return Drawing(84, 60, WINE).paint(tile(84, 60, 30), GOLD).paint(tile(78, 54, 27), WINE).sprite()


@prepared()
def _no_cards() -> Sprite:
    return plain(lettering("0", 40), CHALK)


@prepared()
def _tag() -> Sprite:
    return Drawing(60, 44).paint(tile(60, 44, 22), GOLD).paint(tile(56, 40, 20), SHADE).sprite()


def spread(count: int, pitch: int, middle: int = MIDDLE) -> list[int]:
    """Where `count` things go across the table: `pitch` apart, or closer if they would not fit."""
    pitch = min(pitch, (WIDTH - 42) // count)
    return [middle + (2 * index + 1 - count) * pitch // 2 for index in range(count)]


class Felt:
    """One picture in the making. Everything is placed by its centre."""

    def __init__(self, height: int = HEIGHT) -> None:
        self._canvas = _cloth(height).copy()

    def put(self, sprite: Sprite, centre: Spot) -> None:
        self._canvas.paste(sprite.image, corner(sprite.image, centre), sprite.mask)

    def write(self, number: str, style: Numerals, centre: Spot) -> None:
        numerals, gap = [_numeral(character, style) for character in number], style.height // 12
        left = centre[0] - (sum(each.image.width + gap for each in numerals) - gap) // 2
        for each in numerals:
            self.put(each, (left + each.image.width // 2, centre[1]))
            left += each.image.width + gap

    def overlap(self, cards: Sequence[Card], size: Size, top: Spot) -> None:
        """Lay cards in a row that ends at `top`, each showing its rank and suit."""
        for index, card in enumerate(cards, 1 - len(cards)):
            self.put(face(card, size), (top[0] + index * overlap_step(size), top[1]))

    def stock(self, count: int, size: Size, centre: Spot) -> None:
        if not count:
            self.put(place(size, False), centre)
            self.put(_no_cards(), centre)
            return
        x, y = centre
        for depth in reversed(range(min(count, 3))):
            self.put(back(size), (x + 4 * depth, y + 2 * depth))
        self.put(_medallion(), centre)
        self.write(str(count), Numerals.STOCK, centre)

    def tag(self, count: int, centre: Spot) -> None:
        """Say how many cards lie in a heap."""
        self.put(_tag(), centre)
        self.write(str(count), Numerals.PLATE, centre)

    def png(self) -> bytes:
        return self._canvas.png()


def overlap_step(size: Size) -> int:
    return size.width * 7 // 16
