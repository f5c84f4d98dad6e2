"""The colours of the art, and the one palette that every table picture shares."""

from PIL import Image

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Suit

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (24, 26, 34)
GREY: Colour = (150, 156, 168)
RED: Colour = (214, 24, 50)
ORANGE: Colour = (236, 104, 0)
BLUE: Colour = (16, 92, 200)
PURPLE: Colour = (132, 48, 190)
GOLD: Colour = (255, 204, 72)
WINE: Colour = (136, 26, 52)
ROSE: Colour = (190, 76, 96)
FELT: Colour = (22, 112, 76)
SHADE: Colour = (10, 62, 44)
CHALK: Colour = (128, 196, 160)
WOOD: Colour = (84, 48, 28)
GRAIN: Colour = (146, 94, 54)

# The red suits are warm and the black suits cool, so that "a red jack" still means what it says.
INKS: dict[Suit | None, Colour] = {CLUBS: BLUE, DIAMONDS: ORANGE, HEARTS: RED, SPADES: BLACK, None: PURPLE}

# Which colours meet at an edge. The palette holds the steps between them, which keep that edge smooth.
_NEIGHBOURS = {
    WHITE: (*INKS.values(), FELT, SHADE, WINE, GOLD),
    FELT: (SHADE, CHALK, GOLD, RED, ORANGE),
    SHADE: (CHALK, GOLD, RED, WOOD),
    GOLD: (BLACK, WINE, ORANGE, RED),
    WINE: (ROSE,),
    WOOD: (GRAIN,),
}
_STEPS = 3


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _swatch() -> Image.Image:
    pairs = [(start, end) for start, ends in _NEIGHBOURS.items() for end in ends]
    colours = dict.fromkeys(blend(*pair, step / _STEPS) for pair in pairs for step in range(_STEPS + 1))
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([channel for colour in colours for channel in colour])
    return swatch


_SWATCH = _swatch()


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the shared palette."""
    return image.quantize(palette=_SWATCH, dither=Image.Dither.NONE)
