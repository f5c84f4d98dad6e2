import pytest

from tests.loopback.server import LoopbackDiscord

pytest.register_assert_rewrite("tests.process.support")


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as server:
        server.add_card_emojis()
        yield server
