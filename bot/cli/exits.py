"""How a host's command fails: with one line and an exit code."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer


@contextmanager
def plain_failures() -> Iterator[None]:
    from bot.hosting.errors import PLAIN_FAULTS, exit_code_of

    try:
        yield
    except PLAIN_FAULTS as fault:
        typer.echo(fault, err=True)
        raise typer.Exit(exit_code_of(fault)) from None
