"""What the dialogue needs of a booking form."""

from collections.abc import Hashable
from datetime import date, datetime

from slotwise.booking.turn import Progress, Request, Step
from slotwise.core.commands import Commands
from slotwise.dialogue.facts import Facts

Result = tuple[Progress, Step | None]


class Form:
    """By itself it takes no bookings, as suits a message that is only to be understood."""

    def now(self) -> datetime:
        """On the owner's wall clock."""
        return datetime.now()

    def today(self) -> date:
        return self.now().date()

    def day_in_view(self, progress: Progress) -> date | None:
        """The first day of the booking under way or last made, near which "the 12th" is read."""
        return None

    def with_days_as_before(self, progress: Progress, commands: Commands) -> Commands:
        """`commands`, with the last booking's days in place of `AsBefore`."""
        return commands

    def unavailable(
        self, progress: Progress, domain: str, commands: Commands = ()
    ) -> frozenset[Hashable] | None:
        """The ids of the rows that cannot be had at the dates noted, or given in `commands`.

        `None` if the bookings were not looked at.
        """
        return None

    def advance(self, progress: Progress, request: Request) -> Result:
        """Call it every turn. A step ends the reply; with none, no read-back stands."""
        return progress, None

    def pending(self, progress: Progress) -> Result:
        """The question to put again after a side question. The reply must end with it."""
        return progress, None

    def with_booking(self, facts: Facts) -> Facts:
        """The last word on a turn's facts."""
        return facts
