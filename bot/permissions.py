"""The fewest permissions that the bot needs."""

import discord

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, create_public_threads=True
)


def lacking(granted: discord.Permissions, *, in_thread: bool, pictures: bool, new_thread: bool = False) -> list[str]:
    """What a table needs and does not have, by the names in Discord's settings."""
    needs = (
        ("View Channel", True, granted.view_channel),
        ("Send Messages", not in_thread, granted.send_messages),
        ("Send Messages in Threads", in_thread, granted.send_messages_in_threads),
        ("Attach Files", pictures, granted.attach_files),
        ("Create Public Threads", new_thread, granted.create_public_threads),
    )
    return [name for name, needed, has in needs if needed and not has]
