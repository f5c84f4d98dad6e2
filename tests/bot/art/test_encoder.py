from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.art.encoder import indexed_png
from bot.art.palette import indexed


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 516)])
def test_pillow_reads_back_every_pixel(size):
    image = indexed(Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1])))

    file = indexed_png(image)

    Image.open(BytesIO(file)).verify()
    read = Image.open(BytesIO(file))
    assert (read.size, read.convert("RGB").tobytes()) == (size, image.convert("RGB").tobytes())
    assert indexed_png(image.copy()) == file
