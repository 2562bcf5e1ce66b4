"""A turn's commands, as the booking form looks at them."""

from dataclasses import dataclass, replace
from functools import cached_property

from slotwise.booking.stock import Item, Stock
from slotwise.booking.turn import Request
from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot

DETAILS = (c.Give, c.Party, c.Quantity, c.Adjust)
CHOICES = (c.Name, c.Choose, c.ChooseOther, c.ChooseBy)
ROW_QUESTIONS = (c.Ask, c.AskAbout, c.AskValues, c.Count, c.Describe, c.Compare)
FORM_QUESTIONS = (c.AskFree, c.AskNextFree, c.AskTotal)
_SEARCHES = (c.Set, c.Clear, c.Wish, c.List, c.Extreme, c.Beyond, c.Another)
_DEEDS: dict[str, c.Command] = {"book": c.Book(), "amend": c.Amend(), "cancel": c.Cancel()}


@dataclass(frozen=True)
class FormMessage:
    request: Request
    stock: Stock | None
    """Of the domain in focus, if that takes bookings."""

    def has(self, *kinds: type[c.Command]) -> bool:
        return c.has(self.request.commands, *kinds)

    def gives(self, slot: str | None) -> bool:
        return any(one.slot == slot for one in c.of_kind(c.Give, self.request.commands))

    def is_consent(self, action: str) -> bool:
        """Whether it consents, and does nothing else that could qualify that."""
        beside = (c.Consent(), c.Affirm(), c.Talk("thanks"), c.Talk("bye"), _DEEDS.get(action))
        commands = self.request.commands
        return self.has(c.Consent) and all(replace(one, domain=None) in beside for one in commands)

    @property
    def code(self) -> str | None:
        return next((one.reference for one in c.of_kind(c.Cite, self.request.commands)), None)

    @property
    def cancelled_domain(self) -> str | None:
        """The one that a cancellation names, by its noun or by one of its rows."""
        cancels = c.of_kind(c.Cancel, self.request.commands)
        is_named = any(one.names_its_domain or self.has(c.Name) for one in cancels)
        return self.request.domain if is_named else None

    @cached_property
    def is_search(self) -> bool:
        """A party's size narrows the search too, but is no reason to leave the row."""
        size = capacity_slot(self.stock.domain) if self.stock and self.has(c.Party) else None
        wishes = [one for one in self.request.commands if isinstance(one, _SEARCHES)]
        is_party = wishes and all(isinstance(one, c.Set) and one.slot == size for one in wishes)
        return self.has(c.Find) or (self.request.is_search and not is_party)

    @cached_property
    def item(self) -> Item | None:
        """The row in focus."""
        stock, row = self.stock, self.request.row
        if stock and stock.table is None:
            return stock.general
        return stock.item(row) if stock and row else None
