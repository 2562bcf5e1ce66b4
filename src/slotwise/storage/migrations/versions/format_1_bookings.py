"""Bookings."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "slotwise_bookings_format",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("version", sql.Integer, nullable=False),
    )
    op.create_table(
        "slotwise_bookings",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("key", sql.String(255), nullable=False, unique=True),
        sql.Column("reference", sql.String(16), nullable=False),
        sql.Column("revision", sql.Integer, nullable=False),
        sql.Column("status", sql.String(16), nullable=False),
        sql.Column("domain", sql.Text, nullable=False),
        sql.Column("item", sql.Text),
        sql.Column("item_key", sql.Text, nullable=False),
        sql.Column("details", sql.JSON, nullable=False),
        sql.Column("starts", sql.DateTime),
        sql.Column("ends", sql.DateTime),
        sql.Column("created", sql.Double, nullable=False),
        sql.Column("held_until", sql.Double),
        sql.Column("reason", sql.Text),
        sql.UniqueConstraint("reference", "revision"),
    )
    op.create_index("slotwise_bookings_stock", "slotwise_bookings", ["domain", "item_key", "ends"])
    op.execute("INSERT INTO slotwise_bookings_format (id, version) VALUES (1, 1)")
