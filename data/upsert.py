"""Insert or update, which each database spells in its own way."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from sqlalchemy import Table
from sqlalchemy.ext.asyncio import AsyncConnection


async def upsert(
    connection: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]], keep: tuple[str, ...] = ()
) -> None:
    """Write whole rows. A row that is already there holds on to its columns in `keep`."""
    if rows:
        await connection.execute(_statement(connection.dialect.name, table, keep), rows)


@cache
def _statement(dialect: str, table: Table, keep: tuple[str, ...]) -> Any:
    statement = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changes = {
        new.name: new for new in statement.excluded if not table.c[new.name].primary_key and new.name not in keep
    }
    if not changes:
        return statement.on_conflict_do_nothing()
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
