"""Table pictures as PNG files. Pillow's writer takes several times the CPU: see tests/benchmarks/png.py."""

import struct
from copy import copy
from typing import Any, Self

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


class Canvas:
    """An indexed picture whose pixels lie in PNG rows, so that saving it need not copy them first."""

    def __init__(self, image: Image.Image) -> None:
        self._size = image.size
        header = struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED)
        self._head = _SIGNATURE + _chunk(b"IHDR" + header) + _chunk(b"PLTE" + bytes(image.getpalette() or ()))
        # Each row must begin with its filter, 0 for none. Rows that are padded by one byte end with the next one's.
        self._keep(b"\0" + image.tobytes("raw", "P", image.width + 1))

    def copy(self) -> Self:
        twin = copy(self)
        twin._keep(self._rows)
        return twin

    def paste(self, image: Image.Image, corner: tuple[int, int], mask: Image.Image) -> None:
        (left, top), (width, height) = corner, image.size
        # `Image.paste` would paint on a copy of the rows, and takes as long over its checks as over the pixels.
        self._pixels.paste(image.im, (left, top, left + width, top + height), mask.im)

    def png(self) -> bytes:
        return self._head + _chunk(b"IDAT" + isal_zlib.compress(self._rows[:-1], 2)) + _chunk(b"IEND")

    def _keep(self, rows: bytes | memoryview) -> None:
        self._rows = memoryview(bytearray(rows))
        from_first_pixel: Any = self._rows[1:]
        self._pixels = Image.frombuffer("L", self._size, from_first_pixel, "raw", "L", self._size[0] + 1, 1).im


def indexed_png(image: Image.Image) -> bytes:
    return Canvas(image).png()


def _chunk(named: bytes) -> bytes:
    return struct.pack(">I", len(named) - 4) + named + struct.pack(">I", isal_zlib.crc32(named))
