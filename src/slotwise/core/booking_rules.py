"""The `booking` section of a domain in `assistant.yaml`."""

from typing import Self

from pydantic import Field, model_validator

from slotwise.core.strict import Strict


class BookingRules(Strict):
    quantity: str | None = None
    """The slot that says how many of a row there are. Without it there is no limit."""
    price_per: str | None = None
    """The booking slot that a row's price is multiplied by, for a reply that gives the total."""
    minutes: int | None = Field(None, gt=0)
    """How long a booking with a time and no duration slot lasts."""
    function: str | None = Field(None, pattern=r"^[\w.]+:\w+$")
    webhook: str | None = Field(None, pattern=r"^(https?://|\$\{)")
    timeout: float = Field(10, gt=0, le=300)

    @model_validator(mode="after")
    def _one_handler(self) -> Self:
        if self.function and self.webhook:
            raise ValueError("give a function or a webhook, not both")
        return self
