"""The `cardnight` command. Each subcommand has a module, and imports what is heavy only when it runs."""

import typer

from bot.cli import arena, records

# Typer's own tracebacks print local variables, which could hold the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(arena.arena)
app.command()(records.verify)
app.command()(records.replay)


def main() -> None:
    app(prog_name="cardnight")
