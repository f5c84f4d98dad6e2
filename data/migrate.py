"""Bring a database up to today's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from data.errors import UnusableDatabase
from data.schema import metadata

_SCRIPTS = Path(__file__).with_name("migrations")


def known_revisions() -> list[str]:
    """Oldest first. They are read from the files' names, so that an ordinary start need not import Alembic."""
    return sorted(script.name.partition("_")[0] for script in _SCRIPTS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection, name: str) -> str | None:
    """None for an empty database. One that this release must not touch is refused."""
    present = set(inspect(connection).get_table_names())
    revision: str | None = None
    if "alembic_version" in present:
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = known_revisions()
    if revision is None:
        # On a server, extensions may have tables in a database that is otherwise empty.
        if not (present if connection.dialect.name == "sqlite" else present & set(metadata.tables)):
            return None
    elif revision in known:
        return revision
    elif revision.isdecimal() and len(revision) == len(known[-1]):
        raise UnusableDatabase(f"{name} is from a newer release of Card Night, and was left as it is. Upgrade first.")
    raise UnusableDatabase(f"{name} is not a Card Night database, and was left as it is. Name another.")


def migrate(connection: Connection, revision: str = "head") -> None:
    """The caller owns the transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
