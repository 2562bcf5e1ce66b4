"""Conversations and their events."""

import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "slotwise_conversations",
        sql.Column("uid", sql.String(32), primary_key=True),
        sql.Column("id", sql.String(255), nullable=False, unique=True),
        sql.Column("created", sql.Double, nullable=False),
        sql.Column("updated", sql.Double, nullable=False),
    )
    op.create_index("slotwise_conversations_by_time", "slotwise_conversations", ["updated"])
    op.create_table(
        "slotwise_events",
        sql.Column(
            "conversation",
            sql.String(32),
            sql.ForeignKey("slotwise_conversations.uid"),
            primary_key=True,
        ),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("kind", sql.String(16), nullable=False),
        sql.Column("request", sql.JSON, nullable=False),
        sql.Column("idempotency_key", sql.String(255)),
        sql.Column("created", sql.Double, nullable=False),
        sql.Column("status", sql.String(16), nullable=False),
        sql.Column("leased_until", sql.Double, nullable=False),
        sql.Column("result", sql.JSON, nullable=False),
        sql.Column("context", sql.JSON),
        sql.Column("correction", sql.JSON),
        sql.UniqueConstraint("conversation", "idempotency_key"),
    )
    op.create_index(
        "slotwise_events_by_status", "slotwise_events", ["conversation", "status", "number"]
    )
