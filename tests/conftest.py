"""Fixtures for the whole suite: empty databases of both kinds, and none of the developer's own settings."""

import gc
import os
import sys

import pytest

from engine.coach.effort import Effort
from tests.postgres import Cluster, find_programs, memory_folder

# Container images often set this, and then every bot and worker that a test starts compiles the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Every move is synced to its file. This is where pytest puts `tmp_path`.
if memory_folder():
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(memory_folder()))
# As in the running bot, the collector runs seldom and skips what was imported.
gc.set_threshold(50_000)


def pytest_itemcollected(item):
    if "postgres_cluster" in item.fixturenames:
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _no_real_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.config.envfile.ENV_FILE", tmp_path_factory.mktemp("settings") / ".env")
        # Otherwise the output of doctor and of start-up would depend on the SQLite of this machine.
        patch.setattr("bot.config.cautions._SQLITE", (3, 51, 3))
        for name in list(os.environ):
            if name.upper().startswith(("CARDNIGHT_", "DISCORD_TOKEN", "DATABASE_URL")):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def postgres_cluster():
    pytest.importorskip("asyncpg", reason="the postgres extra is not installed")
    if not (programs := find_programs()):
        pytest.skip("PostgreSQL's server is not installed")
    cluster = Cluster(programs)
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.stop()


@pytest.fixture
def postgres_url(postgres_cluster):
    url = postgres_cluster.new_database()
    yield url
    postgres_cluster.drop_database(url)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{(tmp_path / 'cardnight.db').as_posix()}"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(autouse=True)
def counted_reviews(monkeypatch):
    """A review's search is counted, not timed, so that a crowded or cold machine finds what an idle one does."""
    monkeypatch.setattr("bot.workers.reviews.MOST_EFFORT", Effort(playouts=2000, deals=40))
    monkeypatch.setattr("bot.workers.reviews.NICENESS", 0)
    for limit in ("THINKS", "MAX_SEARCH_SECONDS"):
        monkeypatch.setattr(f"bot.workers.reviews.{limit}", 100_000)
    monkeypatch.setattr("bot.workers.reviews.PATIENCE", 180)
