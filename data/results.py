"""Finished games. A result is stored once, and never worked out again."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from data.schema import result_seats, results


@dataclass(frozen=True, slots=True)
class ResultSeat:
    """`robot` is the level of a seat that began as a robot's; it has a `user_id` too if a latecomer took it.

    `place` already puts those who `forfeited` last.
    """

    seat: int
    user_id: int | None
    name: str
    robot: str | None
    place: int
    score: int
    forfeited: bool


@dataclass(frozen=True, slots=True)
class Result:
    """`counts` is false for a void game. `setup` and `record` are JSON, and name nobody."""

    id: str
    guild_id: int
    channel_id: int
    game: str
    ended_at: int
    ending: str
    counts: bool
    hints: bool
    setup: str
    record: str
    seats: tuple[ResultSeat, ...]


@dataclass(frozen=True, slots=True)
class RatingChange:
    seat: int
    before: int
    after: int
    provisional: bool


async def store_result(connection: AsyncConnection, result: Result) -> tuple[RatingChange, ...]:
    row = asdict(result)
    seats = row.pop("seats")
    await connection.execute(insert(results), row)
    await connection.execute(insert(result_seats), [{"result_id": result.id, **seat} for seat in seats])
    return ()


async def load_result(connection: AsyncConnection, guild_id: int, result_id: str) -> Result | None:
    columns = [results.c[field.name] for field in fields(Result) if field.name != "seats"]
    query = select(*columns).where(results.c.id == result_id, results.c.guild_id == guild_id)
    row = (await connection.execute(query)).mappings().first()
    if row is None:
        return None
    seats = await connection.execute(
        select(*(result_seats.c[field.name] for field in fields(ResultSeat)))
        .where(result_seats.c.result_id == result_id)
        .order_by(result_seats.c.seat)
    )
    return Result(**row, seats=tuple(ResultSeat(*seat) for seat in seats))
