"""The `cardnight` command. Each subcommand has a module, and imports what is heavy only when it runs."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from bot.cli import arena, demo, records, run, setup, storage

# Typer's own tracebacks print local variables, which could hold the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings={"allow_extra_args": True})(run.run)
app.command()(demo.demo)
app.command()(setup.doctor)
app.command()(setup.invite)
app.command()(storage.backup)
app.command()(storage.restore)
app.command()(storage.copy_db)
app.command()(arena.arena)
app.command()(records.verify)
app.command()(records.replay)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cardnight {version('cardnight')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _cardnight(
    context: typer.Context,
    _version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Card games for Discord. With no command, run the bot if DISCORD_TOKEN is set, and otherwise the demo."""
    if context.invoked_subcommand is None:
        run.run_or_demo()


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A name or a path may hold letters that a Windows pipe cannot.
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="cardnight")
