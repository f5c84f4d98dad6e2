"""Registering the slash commands, only when they differ from what Discord has."""

from typing import Any

from discord.ext import commands

from bot.faults import log

_COMPARED = (
    *("name", "description", "type", "options", "required", "choices", "value", "autocomplete"),
    *("min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("default_member_permissions", "contexts", "integration_types"),
)


def _essence(value: Any) -> Any:
    """Discord adds fields of its own, drops empty ones, and returns some numbers as text."""
    if isinstance(value, dict):
        kept = {key: value.get(key) for key in _COMPARED}
        return {key: _essence(part) for key, part in kept.items() if part is not False and part not in (None, [])}
    return [_essence(each) for each in value] if isinstance(value, list) else str(value)


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    assert bot.application_id
    theirs = {each["name"]: _essence(each) for each in await bot.http.get_global_commands(bot.application_id)}
    if theirs != {command.name: _essence(command.to_dict(bot.tree)) for command in bot.tree.get_commands()}:
        log.info("Synced %d slash commands", len(await bot.tree.sync()))
