"""The `cardnight` command. Each subcommand has a module, and imports what is heavy only when it runs."""

import typer

# Typer's own tracebacks print local variables, which could hold the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    app(prog_name="cardnight")
