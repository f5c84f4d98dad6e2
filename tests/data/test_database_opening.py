import pytest
from sqlalchemy import make_url

from data.connect import parse_url
from data.database import Database
from data.errors import UnreachableDatabase, UnusableDatabase
from data.prepare import examine
from tests.data.support import damage, fill, path_of, run_sql, url_of
from tests.postgres import free_port


async def refusal(url):
    with pytest.raises(UnusableDatabase) as caught:
        await Database.open(url)
    assert "\n" not in str(caught.value)
    assert "hunter2" not in str(caught.value)
    return caught.value


@pytest.mark.parametrize(
    ("url", "remedy"),
    [
        ("cardnight.db", "sqlite:///FILE"),
        ("mysql://me:hunter2@127.0.0.1/cards", "postgresql://HOST/NAME"),
        ("sqlite://", "three slashes"),
        ("sqlite://cardnight.db", "three slashes"),
        ("sqlite:///:memory:", "a file"),
        ("sqlite:///file:x?mode=memory&uri=true", "nothing more"),
        ("postgresql://me:x@hunter2@127.0.0.1/cards", "%40"),
        ("postgresql://127.0.0.1:5432/cards?user=me@cloud&password=hunter2", "%40"),
        ("postgresql://127.0.0.1:5432/cards?sslmode=require&password=x@hunter2", "%40"),
        ("postgresql://me:hunter2/cards", "postgresql://HOST/NAME"),
        ("postgresql://127.0.0.1:99999/cards", "65535"),
    ],
)
def test_a_malformed_url_gets_a_remedy(url, remedy):
    with pytest.raises(UnusableDatabase, match=remedy) as caught:
        parse_url(url)
    assert "hunter2" not in str(caught.value)


async def test_missing_folders_are_made_and_a_tilde_is_home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    await (await Database.open("sqlite:///~/my games/é.db")).close()
    assert await run_sql(url_of(tmp_path / "my games" / "é.db"), "PRAGMA journal_mode") == [("wal",)]


async def test_an_unusable_path_gets_a_remedy(tmp_path):
    (tmp_path / "file").touch()
    assert "is a folder. Name a file" in str(await refusal(url_of(tmp_path)))
    assert "Check the path" in str(await refusal(url_of(tmp_path / "file" / "cardnight.db")))
    assert "Check the path" in str(await refusal(url_of(tmp_path / ("long" * 100))))


@pytest.mark.parametrize("spoil", [lambda raw: b"my notes" * 100, lambda raw: raw[:5000]], ids=["text", "cut short"])
async def test_a_corrupt_file_is_refused_untouched(sqlite_url, spoil):
    await fill(sqlite_url)
    path = path_of(sqlite_url)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    assert "cardnight restore FILE" in str(await refusal(sqlite_url))
    assert path.read_bytes() == spoilt


async def test_another_programs_file_is_refused(sqlite_url):
    await run_sql(sqlite_url, "CREATE TABLE recipes (name TEXT)")
    assert "not a Card Night database" in str(await refusal(sqlite_url))


async def test_examining_creates_nothing_and_finds_deep_damage(sqlite_url, tmp_path):
    assert await examine(parse_url(sqlite_url)) is None
    assert not list(tmp_path.iterdir())
    await fill(sqlite_url)
    damage(path_of(sqlite_url))
    with pytest.raises(UnusableDatabase, match="cardnight restore FILE"):
        await examine(parse_url(sqlite_url))


async def test_a_server_that_is_down_is_worth_trying_again():
    pytest.importorskip("asyncpg")
    port = free_port()
    fault = await refusal(f"postgresql://me:hunter2@127.0.0.1:{port}/cards?password=hunter2")
    assert isinstance(fault, UnreachableDatabase)
    assert f"postgresql://127.0.0.1:{port}/cards" in str(fault)
    assert "PostgreSQL is running" in str(fault)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": "hunter2"}, "password authentication failed"),
        ({"database": "absent"}, '"absent" does not exist'),
        ({"query": {"sslmode": "maybe"}}, "sslmode"),
        ({"query": {"colour": "red"}}, "colour"),
    ],
)
async def test_a_wrong_url_is_not_worth_trying_again(postgres_url, change, cause):
    fault = await refusal(make_url(postgres_url).set(**change).render_as_string(hide_password=False))
    assert not isinstance(fault, UnreachableDatabase)
    assert cause in str(fault)


async def test_a_url_as_providers_write_it_works(postgres_url):
    url = postgres_url.replace("postgresql:", "postgres:") + "?sslmode=prefer&application_name=cards"
    assert await run_sql(url, "SHOW application_name") == [("cards",)]


async def test_a_missing_driver_names_the_extra(monkeypatch):
    monkeypatch.setattr("data.connect.find_spec", lambda name: None)
    assert "[postgres]" in str(await refusal(f"postgresql://127.0.0.1:{free_port()}/cards"))
