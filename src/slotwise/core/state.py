"""The dialogue state (domain → slot → value) and changes to it."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, field_validator, model_serializer, model_validator

DONTCARE = "dontcare"

Operator = Literal["not", "any_of", "all_of", "at_most", "at_least", "under", "over", "between"]
"""`under` and `over` are strict. `all_of` is for a slot whose cells are lists."""


class Comparison(BaseModel):
    """A value compared in another way than its slot's default."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    op: Operator
    value: tuple[str, ...]

    @field_validator("value", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return value if isinstance(value, list | tuple) else (value,)

    @model_validator(mode="after")
    def _has_its_operands(self) -> Self:
        needed = {"at_most": 1, "at_least": 1, "under": 1, "over": 1, "between": 2}.get(self.op)
        if not self.value or (needed and len(self.value) != needed):
            raise ValueError(f"{self.op!r} takes {needed or 'at least 1'} value(s)")
        return self

    @model_serializer
    def _as_written(self) -> dict[str, Any]:
        single = len(self.value) == 1 and self.op not in ("any_of", "all_of")
        return {"op": self.op, "value": self.value[0] if single else list(self.value)}


Value = str | Comparison
State = dict[str, dict[str, Value]]
Change = dict[str, dict[str, Value | None]]
"""New values by domain and slot; `None` deletes the slot."""


def operands(value: Value) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value.value


def with_operands(value: Value, new: tuple[str, ...]) -> Value:
    """The same comparison on other operands."""
    return new[0] if isinstance(value, str) else Comparison(op=value.op, value=new)


def difference(before: State, after: State) -> Change:
    """The change that turns `before` into `after`."""
    change: Change = {}
    for domain in before | after:
        old, new = before.get(domain, {}), after.get(domain, {})
        if slots := {slot: new.get(slot) for slot in old | new if old.get(slot) != new.get(slot)}:
            change[domain] = slots
    return change


def apply(state: State, change: Mapping[str, Mapping[str, Value | None]]) -> State:
    """A new state; domains that end up empty are left out."""
    merged = {name: {**state.get(name, {}), **change.get(name, {})} for name in [*state, *change]}
    kept = {
        name: {slot: value for slot, value in slots.items() if value is not None}
        for name, slots in merged.items()
    }
    return {name: slots for name, slots in kept.items() if slots}


def as_json(state: State) -> dict[str, dict[str, Any]]:
    return {
        domain: {
            slot: value if isinstance(value, str) else value.model_dump()
            for slot, value in slots.items()
        }
        for domain, slots in state.items()
    }
