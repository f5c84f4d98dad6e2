import pytest

from tests.bot.demo.visitor import find_chromium, running_demo, visiting

pytestmark = pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")


def cards_held(visitor):
    return [image.get_attribute("alt") for image in visitor.channel.locator("button img.custom-emoji").all()]


def test_a_visitor_plays_a_hand_of_the_demo_from_both_seats():
    with running_demo() as address, visiting(address) as visitor:
        assert "Bolt" in visitor.text()
        visitor.press("Start")
        visitor.wait_for("Hand 1")
        hosts = cards_held(visitor)
        visitor.view_as("Guest")
        guests = cards_held(visitor)

        assert len(hosts) == len(guests) == 5
        assert not set(hosts) & set(guests)
        assert visitor.channel.locator("button img.custom-emoji").first.evaluate("image => image.naturalWidth") > 0

        visitor.type_command("/table leave")
        visitor.view_as("Host")
        visitor.play_until("total")
        visitor.type_command("/help")
        visitor.wait_for("Crazy Eights")
        assert "/hearts start" in visitor.text()
