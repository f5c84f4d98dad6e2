import pytest

from tests.bot.club import open_club


@pytest.fixture
async def club(sqlite_url, caplog):
    async with open_club(sqlite_url) as opened:
        yield opened
    logged = [record.getMessage() for record in caplog.get_records("call")]
    assert [line for line in logged if line.startswith("Error ")] == []
