"""The same few games, as each schema stored them. After adding a migration, run `python -m tests.data.dumps`."""

from pathlib import Path


def dump_of(revision):
    return Path(__file__).with_name(f"{revision}.sql")
