"""Table pictures as PNG files. Pillow's writer takes several times the CPU: see tests/benchmarks/png.py."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def indexed_png(image: Image.Image) -> bytes:
    # Each row must begin with its filter, 0 for none. Rows that are padded by one byte end with the next one's.
    rows = b"\0" + memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED),
        b"PLTE" + bytes(image.getpalette() or ()),
        b"IDAT" + isal_zlib.compress(rows, 2),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk)) for chunk in chunks
    )
