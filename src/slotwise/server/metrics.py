"""What `/metrics` tells Prometheus. No label holds anything that a user wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from slotwise.conversations.events import Json

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.requests = Counter(
            "slotwise_requests", "Requests answered.", ["route", "status"], registry=own
        )
        self.seconds = Histogram(
            "slotwise_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=own
        )
        self.at_work = Gauge("slotwise_queue_length", "Requests at work or in line.", registry=own)
        self.batches = Histogram(
            "slotwise_batch_turns",
            "Turns that shared a call of the engine.",
            buckets=(1, 2, 4, 8, 16, 32, 64),
            registry=own,
        )
        self.rows = Gauge("slotwise_table_rows", "Rows of a table file.", ["domain"], registry=own)
        self.broken = Gauge(
            "slotwise_table_broken", "1 while a changed file is refused.", ["domain"], registry=own
        )
        self.shrunk = Gauge(
            "slotwise_table_shrunk",
            "1 if a reload lost most of its rows.",
            ["domain"],
            registry=own,
        )
        self.schema_broken = Gauge(
            "slotwise_schema_broken", "1 while an edited schema is refused.", registry=own
        )
        self._turns = Counter("slotwise_turns", "Turns run.", ["fallback"], registry=own)
        self._bookings = Counter(
            "slotwise_booking_steps", "Booking steps by outcome.", ["status"], registry=own
        )

    def count_turn(self, reply: Json) -> None:
        self._turns.labels(str(reply["fallback"]).lower()).inc()
        if reply["booking"]:
            self._bookings.labels(reply["booking"]["status"].partition(" ")[0]).inc()
