"""The store's tables as they are today. Any change to them needs a migration."""

import sqlalchemy as sql

METADATA = sql.MetaData()

BOOKINGS_FORMAT = sql.Table(
    "slotwise_bookings_format",
    METADATA,
    sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("version", sql.Integer, nullable=False),
)
BOOKINGS = sql.Table(
    "slotwise_bookings",
    METADATA,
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
    sql.Index("slotwise_bookings_stock", "domain", "item_key", "ends"),
)

CONVERSATIONS = sql.Table(
    "slotwise_conversations",
    METADATA,
    # Random, so that an id used again after a delete shares no booking key with its past.
    sql.Column("uid", sql.String(32), primary_key=True),
    sql.Column("id", sql.String(255), nullable=False, unique=True),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("updated", sql.Double, nullable=False),
    sql.Index("slotwise_conversations_by_time", "updated"),
)
EVENTS = sql.Table(
    "slotwise_events",
    METADATA,
    sql.Column("conversation", sql.ForeignKey(CONVERSATIONS.c.uid), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("kind", sql.String(16), nullable=False),
    # JSON, since PostgreSQL's text cannot hold every character that a user can send.
    sql.Column("request", sql.JSON, nullable=False),
    sql.Column("idempotency_key", sql.String(255)),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("status", sql.String(16), nullable=False),
    sql.Column("leased_until", sql.Double, nullable=False),
    sql.Column("result", sql.JSON, nullable=False),
    sql.Column("context", sql.JSON(none_as_null=True)),
    sql.Column("correction", sql.JSON(none_as_null=True)),
    sql.UniqueConstraint("conversation", "idempotency_key"),
    sql.Index("slotwise_events_by_status", "conversation", "status", "number"),
)


@sql.event.listens_for(BOOKINGS_FORMAT, "after_create")
def _add_its_row(table: sql.Table, connection: sql.Connection, **_: object) -> None:
    connection.execute(table.insert().values(id=1, version=1))
