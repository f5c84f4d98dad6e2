"""Which moves of a result were not a person's, so that a review does not blame them for those."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("results", sa.Column("robot_moves", sa.Text, nullable=False, server_default=""))
