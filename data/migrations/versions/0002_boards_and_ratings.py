"""Ratings, boards and statistics. Earlier results are queued in `untallied`, and added when the database opens."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _create_tally(name: str, *columns: sa.schema.SchemaItem) -> None:
    owner = (sa.Column(key, sa.BigInteger, primary_key=True) for key in ("guild_id", "user_id"))
    op.create_table(name, *owner, *columns, sqlite_with_rowid=False)


def upgrade() -> None:
    op.create_index("results_by_server", "results", ["guild_id", "ended_at"])
    op.create_index("result_seats_by_person", "result_seats", ["user_id"])
    _create_tally(
        "members",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "game", "board")),
        sa.Column("played_at", sa.BigInteger, nullable=False),
    )
    op.create_index("members_by_person", "members", ["user_id"])
    op.create_index("members_by_last_game", "members", ["guild_id", "played_at"])
    _create_tally(
        "ratings",
        sa.Column("game", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("mu", "sigma")),
        sa.Column("games", sa.Integer, nullable=False),
    )
    counts = ("games", "wins", "streak", "best_streak", "easy_wins", "standard_wins", "expert_wins")
    _create_tally(
        "standings",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("game", "board", "period")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("since", "merit", "points")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
    )
    op.create_index(
        "standings_in_order", "standings", ["guild_id", "game", "board", "period", "since", "merit", "user_id"]
    )
    _create_tally(
        "plays",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, primary_key=True),
        sa.Column("result_id", sa.Text, primary_key=True),
        sa.Column("place", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Integer) for name in ("rating", "number")),
    )
    _create_tally(
        "feats",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("game", "feat")),
        sa.Column("total", sa.BigInteger, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
    )
    op.create_table(
        "untallied", sa.Column("result_id", sa.Text, sa.ForeignKey("results.id", ondelete="CASCADE"), primary_key=True)
    )
    op.execute("INSERT INTO untallied (result_id) SELECT id FROM results")
    op.execute(
        "INSERT INTO servers (guild_id, settings) SELECT DISTINCT guild_id, '{}' FROM results "
        "WHERE guild_id NOT IN (SELECT guild_id FROM servers)"
    )
