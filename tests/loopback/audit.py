"""Compares what simulated people saw with what the database holds."""

import json
from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import select

from data import schema
from data.database import Database


class Audit(NamedTuple):
    """Moves are given as table, person and that person's move count.

    A `lost` move was seen to be accepted but is not stored in its place. A `doubled` one was accepted twice, or is
    stored although nobody clicked on it. `rated` is how many games each person's rating counts.
    """

    accepted: int
    lost: list
    doubled: list
    live: set
    finished: set
    rated: dict


async def audit(database_url, parties, *, seeded=False):
    """`seeded` says that the database began with moves of its own."""
    # The bot may be playing on. A move is clicked before it is stored, and stored before it is seen to be accepted.
    accepted = defaultdict(list)
    for key, attempt in _attempts(parties):
        if attempt.accepted:
            accepted[key].append(attempt.move)
    database = await Database.open(database_url)
    try:
        async with database.read() as connection:
            rows = {
                name: (await connection.execute(select(table).order_by(*table.primary_key))).all()
                for name, table in schema.metadata.tables.items()
            }
    finally:
        await database.close()
    stored, clicks = _stored_moves(rows), {key for key, _ in _attempts(parties)}
    lost = [key for key, moves in accepted.items() if key not in stored or not _same(moves[0], stored[key])]
    doubled = [key for key, moves in accepted.items() if len(moves) > 1]
    if not seeded:
        people = {user for party in parties for user in party.people}
        # The bot makes a forced pass by itself.
        doubled += [key for key, move in stored.items() if key[1] in people and key not in clicks and move != "pass"]
    rated = {row.user_id: row.games for row in rows["ratings"]}
    live, finished = {row.id for row in rows["tables"] if row.status == "live"}, {row.id for row in rows["results"]}
    return Audit(len(accepted), lost, doubled, live, finished, rated)


def _attempts(parties):
    attempts = (attempt for party in parties for attempt in party.attempts)
    return [((each.table_id, each.interaction.user_id, each.index), each) for each in attempts]


def _stored_moves(rows):
    people = {(row.result_id, row.seat): row.user_id for row in rows["result_seats"]}
    for row in rows["tables"]:
        people |= {(row.id, number): seat["user_id"] for number, seat in enumerate(json.loads(row.state)["seats"])}
    games = defaultdict(list)
    for row in rows["moves"]:
        games[row.table_id].append((row.seat, row.move))
    games |= {row.id: json.loads(row.record)["moves"] for row in rows["results"]}
    stored, counts = {}, defaultdict(int)
    for table_id, moves in games.items():
        for seat, move in moves:
            if user_id := people[table_id, seat]:
                stored[table_id, user_id, counts[table_id, seat]] = move
                counts[table_id, seat] += 1
    return stored


def _same(clicked, stored):
    return sorted(clicked.replace("+", "").split()) == sorted(stored.split())
