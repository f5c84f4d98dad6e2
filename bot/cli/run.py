"""`cardnight run`, and `cardnight` by itself."""

import sys
from typing import Annotated

import typer

from bot.cli.exits import plain_failures


def run(
    context: typer.Context,
    shard_count: Annotated[
        int | None, typer.Option(metavar="N", help="Shards in all processes together. Left out, Discord decides.")
    ] = None,
    shard_ids: Annotated[
        list[str] | None, typer.Option(metavar="IDS", help="This process's shards, such as 0,1 or 0-3. Left out, all.")
    ] = None,
) -> None:
    """Connect to Discord, and run the bot until it is stopped."""
    from bot.hosting.errors import Mistake
    from bot.hosting.shards import read_shard_ids

    with plain_failures():
        # In "--shard-ids 0 1 2", the parser leaves all but the first over.
        if context.args and not shard_ids:
            raise Mistake("cardnight run takes only options. The token belongs in .env, as DISCORD_TOKEN.")
        _serve(shard_count, read_shard_ids(shard_count, [*(shard_ids or ()), *context.args]))


def run_or_demo() -> None:
    from bot.config.settings import load_settings

    with plain_failures():
        if load_settings().discord_token:
            _serve(None, None)
            return
    typer.echo("DISCORD_TOKEN is not set, so this is the demo. To play on Discord, use: cardnight run")
    from bot.cli.demo import run_demo

    run_demo()


def _serve(shard_count: int | None, shard_ids: list[int] | None) -> None:
    from bot.config.settings import load_settings

    settings = load_settings()
    token = settings.discord_token.get_secret_value() if settings.discord_token else _ask_for_token()

    from bot.faults import log_fault
    from bot.hosting.errors import PLAIN_FAULTS
    from bot.hosting.logs import start_logging
    from bot.hosting.service import serve

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    start_logging(token)
    try:
        run_loop(serve(settings, token, shard_count, shard_ids))
    except PLAIN_FAULTS:
        raise
    except Exception as error:
        log_fault("running", error)
        raise typer.Exit(1) from None


def _ask_for_token() -> str:
    from bot.config.envfile import save_value
    from bot.config.environment import TOKEN
    from bot.config.settings import clean_token
    from bot.hosting.errors import PORTAL, no_token

    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise no_token()
    typer.echo(f"Card Night needs its bot's token. At {PORTAL}, open your application, then Bot, then Reset Token.")
    while True:
        try:
            token = clean_token(typer.prompt("Paste it here (it will not show)", hide_input=True))
            break
        except ValueError as fault:
            typer.echo(fault)
    typer.echo(f"Saved in {save_value(TOKEN, token)}")
    return token
