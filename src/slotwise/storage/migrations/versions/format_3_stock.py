"""Quantities, totals and limits; blocked dates, renamed rows, wrong guesses and the outbox."""

import sqlalchemy as sql
from alembic import op

from slotwise.storage.earlier_conversations import file_earlier_conversations

revision = "3"
down_revision = "2"

_BOOKINGS = "slotwise_bookings"


def _add_marks_and_words() -> None:
    conversations, events = "slotwise_conversations", "slotwise_events"
    for column in (
        sql.Column("marks", sql.Integer, nullable=False, server_default="0"),
        sql.Column("saved_through", sql.Integer),
        sql.Column("words", sql.Text, nullable=False, server_default=""),
    ):
        op.add_column(conversations, column)
    op.add_column(events, sql.Column("mark", sql.Integer))
    file_earlier_conversations(op.get_bind())
    op.drop_index("slotwise_conversations_by_time", conversations)
    op.create_index("slotwise_conversations_by_time", conversations, ["updated", "marks"])
    is_marked = sql.text("mark IS NOT NULL")
    op.create_index(
        "slotwise_events_by_mark",
        events,
        ["mark", "created"],
        sqlite_where=is_marked,
        postgresql_where=is_marked,
    )


def _add_expiry() -> None:
    expires = sql.Column("expires", sql.Boolean, nullable=False, server_default=sql.false())
    op.add_column("slotwise_conversations", expires)
    op.create_table(
        "slotwise_settings",
        sql.Column("name", sql.String(32), primary_key=True),
        sql.Column("value", sql.Text, nullable=False),
    )


def upgrade() -> None:
    _add_expiry()
    _add_marks_and_words()
    for column in (
        sql.Column("identity", sql.Text),
        sql.Column("quantity", sql.Integer, nullable=False, server_default="1"),
        sql.Column("party", sql.Integer),
        sql.Column("total", sql.Text),
        sql.Column("total_text", sql.Text),
        sql.Column("contact", sql.String(32)),
        sql.Column("address", sql.String(32)),
        sql.Column("minutes", sql.BigInteger),
    ):
        op.add_column(_BOOKINGS, column)
    days = "julianday(ends) - julianday(starts)"
    if op.get_bind().dialect.name == "postgresql":
        days = "EXTRACT(EPOCH FROM ends - starts) / 86400"
    op.execute(f"UPDATE {_BOOKINGS} SET identity = item, minutes = ROUND(({days}) * 1440) + 1")
    hold = ["ends", "starts", "status", "held_until", "quantity", "reference"]
    op.drop_index("slotwise_bookings_stock", _BOOKINGS)
    op.create_index("slotwise_bookings_by_item", _BOOKINGS, ["domain", "item_key", *hold])
    op.create_index("slotwise_bookings_by_time", _BOOKINGS, ["domain", *hold, "item_key"])
    op.create_index("slotwise_bookings_by_length", _BOOKINGS, ["domain", "minutes"])
    op.create_index("slotwise_bookings_by_contact", _BOOKINGS, ["contact"])
    op.create_index("slotwise_bookings_by_address", _BOOKINGS, ["address"])
    # An older server would count every booking as one unit, and take no notice of blocks.
    op.execute("UPDATE slotwise_bookings_format SET version = 2")

    op.create_table(
        "slotwise_blocks",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("domain", sql.Text, nullable=False),
        sql.Column("item", sql.Text),
        sql.Column("item_key", sql.Text),
        sql.Column("starts", sql.DateTime, nullable=False),
        sql.Column("ends", sql.DateTime, nullable=False),
        sql.Column("reason", sql.Text),
    )
    op.create_index("slotwise_blocks_by_time", "slotwise_blocks", ["domain", "ends"])
    op.create_table(
        "slotwise_renames",
        sql.Column("domain", sql.Text, primary_key=True),
        sql.Column("new_key", sql.Text, primary_key=True),
        sql.Column("old_key", sql.Text, primary_key=True),
    )
    op.create_table(
        "slotwise_guesses",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("address", sql.String(32), nullable=False),
        sql.Column("created", sql.Double, nullable=False),
    )
    op.create_index("slotwise_guesses_by_address", "slotwise_guesses", ["address"])
    op.create_table(
        "slotwise_trials",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("filling", sql.LargeBinary),
    )
    op.create_table(
        "slotwise_outbox",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("event", sql.JSON, nullable=False),
        sql.Column("created", sql.Double, nullable=False),
        sql.Column("attempts", sql.Integer, nullable=False, server_default="0"),
        sql.Column("due", sql.Double),
    )
    op.create_index("slotwise_outbox_by_due", "slotwise_outbox", ["due"])
