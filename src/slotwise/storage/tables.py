"""The store's tables as they are today. Any change to them needs a migration."""

import sqlalchemy as sql

METADATA = sql.MetaData()
BOOKINGS_VERSION = 2
"""Read at every use, so that a server which is still running stops when its store is migrated."""

# With these in an index, counting stock does not touch the table itself.
_HOLD = ("ends", "starts", "status", "held_until", "quantity", "reference")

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
    sql.Column("identity", sql.Text),
    sql.Column("quantity", sql.Integer, nullable=False, server_default="1"),
    sql.Column("party", sql.Integer),
    sql.Column("total", sql.Text),
    sql.Column("total_text", sql.Text),
    sql.Column("contact", sql.String(32)),
    sql.Column("address", sql.String(32)),
    # The longest of these says how far back a search by dates has to look.
    sql.Column("minutes", sql.BigInteger),
    sql.UniqueConstraint("reference", "revision"),
    sql.Index("slotwise_bookings_by_item", "domain", "item_key", *_HOLD),
    sql.Index("slotwise_bookings_by_time", "domain", *_HOLD, "item_key"),
    sql.Index("slotwise_bookings_by_length", "domain", "minutes"),
    sql.Index("slotwise_bookings_by_contact", "contact"),
    sql.Index("slotwise_bookings_by_address", "address"),
)
BLOCKS = sql.Table(
    "slotwise_blocks",
    METADATA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("domain", sql.Text, nullable=False),
    sql.Column("item", sql.Text),
    sql.Column("item_key", sql.Text),
    sql.Column("starts", sql.DateTime, nullable=False),
    sql.Column("ends", sql.DateTime, nullable=False),
    sql.Column("reason", sql.Text),
    sql.Index("slotwise_blocks_by_time", "domain", "ends"),
)
RENAMES = sql.Table(
    "slotwise_renames",
    METADATA,
    sql.Column("domain", sql.Text, primary_key=True),
    sql.Column("new_key", sql.Text, primary_key=True),
    sql.Column("old_key", sql.Text, primary_key=True),
)
GUESSES = sql.Table(
    "slotwise_guesses",
    METADATA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("address", sql.String(32), nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Index("slotwise_guesses_by_address", "address"),
)
OUTBOX = sql.Table(
    "slotwise_outbox",
    METADATA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("event", sql.JSON, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("attempts", sql.Integer, nullable=False, server_default="0"),
    sql.Column("due", sql.Double),
    sql.Index("slotwise_outbox_by_due", "due"),
)
# Always empty. A row is written and removed to learn whether a full store has room again.
TRIALS = sql.Table(
    "slotwise_trials",
    METADATA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("filling", sql.LargeBinary),
)
SETTINGS = sql.Table(
    "slotwise_settings",
    METADATA,
    sql.Column("name", sql.String(32), primary_key=True),
    sql.Column("value", sql.Text, nullable=False),
)

CONVERSATIONS = sql.Table(
    "slotwise_conversations",
    METADATA,
    # Random, so that an id used again after a delete shares no booking key with its past.
    sql.Column("uid", sql.String(32), primary_key=True),
    sql.Column("id", sql.String(255), nullable=False, unique=True),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("updated", sql.Double, nullable=False),
    sql.Column("marks", sql.Integer, nullable=False, server_default="0"),
    # The number of its last event when it was last saved to the project.
    sql.Column("saved_through", sql.Integer),
    # All that was said, folded, for the desk's search.
    sql.Column("words", sql.Text, nullable=False, server_default=""),
    # False for those of a release that kept them all.
    sql.Column("expires", sql.Boolean, nullable=False, server_default=sql.false()),
    sql.Index("slotwise_conversations_by_time", "updated", "marks"),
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
    sql.Column("mark", sql.Integer),
    sql.UniqueConstraint("conversation", "idempotency_key"),
    sql.Index(
        "slotwise_events_by_mark",
        "mark",
        "created",
        sqlite_where=sql.text("mark IS NOT NULL"),
        postgresql_where=sql.text("mark IS NOT NULL"),
    ),
    sql.Index("slotwise_events_by_status", "conversation", "status", "number"),
)


@sql.event.listens_for(BOOKINGS_FORMAT, "after_create")
def _add_its_row(table: sql.Table, connection: sql.Connection, **_: object) -> None:
    connection.execute(table.insert().values(id=1, version=BOOKINGS_VERSION))
