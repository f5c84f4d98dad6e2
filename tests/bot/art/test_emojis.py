import re
from io import BytesIO

import pytest
from PIL import Image

from bot.art.emojis import ART_VERSION, emoji_images, emoji_name
from bot.art.palette import INKS
from engine.cards import JOKER, PACK, SUITS

SUBJECTS = [*PACK, JOKER, *SUITS, None]


@pytest.fixture(scope="module")
def images():
    return emoji_images()


def test_every_subject_has_an_emoji_of_its_own(images):
    assert set(images) == set(map(emoji_name, SUBJECTS))
    assert len({name.lower() for name in images}) == len(set(images.values())) == 58


def test_emojis_are_within_discords_limits(images):
    for name, data in images.items():
        assert re.fullmatch(r"\w{2,32}", name, flags=re.ASCII)
        assert name.startswith(f"cn{ART_VERSION}_")
        assert len(data) <= 256 * 1024
        image = Image.open(BytesIO(data))
        assert (image.format, image.size) == ("PNG", (128, 128))


def test_a_card_is_a_solid_tile_in_its_suits_colour_alone(images):
    for card in PACK:
        image = Image.open(BytesIO(images[emoji_name(card)]))
        areas = {colour: area / 128**2 for area, colour in image.getcolors(128**2)}
        assert [suit for suit in SUITS if areas.get((*INKS[suit], 255), 0) > 0.1] == [card.suit]
        assert sum(area for colour, area in areas.items() if colour[3] == 255) > 0.95
