from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.art.encoder import Canvas, indexed_png
from bot.art.palette import indexed


def noise(size, seed=1):
    return indexed(Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1])))


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 516)])
def test_pillow_reads_back_every_pixel(size):
    image = noise(size)

    file = indexed_png(image)

    Image.open(BytesIO(file)).verify()
    read = Image.open(BytesIO(file))
    assert (read.size, read.convert("RGB").tobytes()) == (size, image.convert("RGB").tobytes())
    assert indexed_png(image.copy()) == file


@pytest.mark.parametrize("corner", [(3, 2), (-4, -3), (15, 7), (15, -3), (-4, 7), (40, 40)])
def test_pasting_on_a_copy_is_as_pillows_even_over_an_edge_and_spares_the_original(corner):
    cloth, sprite = noise((20, 10)), noise((8, 6), seed=2)
    mask, expected = Image.frombytes("1", sprite.size, Random(3).randbytes(6)), cloth.copy()
    expected.paste(sprite, corner, mask)
    original = Canvas(cloth)

    copy = original.copy()
    copy.paste(sprite, corner, mask)

    assert Image.open(BytesIO(copy.png())).tobytes() == expected.tobytes()
    assert original.png() == indexed_png(cloth)
