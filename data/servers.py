"""Each server's settings, as JSON that only the bot reads."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from data.schema import servers


async def load_settings(connection: AsyncConnection, guild_id: int) -> str | None:
    found: str | None = await connection.scalar(select(servers.c.settings).where(servers.c.guild_id == guild_id))
    return found
