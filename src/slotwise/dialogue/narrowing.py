"""Which question would cut a long list of matches down best."""

from collections.abc import Mapping

from slotwise.core.state import Value
from slotwise.tables.table import Table


def best_split(
    table: Table, state: Mapping[str, Value], matches: int
) -> tuple[str, list[str]] | None:
    """A slot that the user has not spoken of, and its values among the matches."""
    scored = []
    for name, slot in table.domain.searchable.items():
        if name in state or name == table.domain.name_slot:
            continue
        if slot.type not in ("category", "list", "yesno"):
            continue
        counts = table.tally(name, state)
        total = sum(counts.values())
        if 1 < len(counts) <= max(total / 2, 2) and total > matches / 2:
            # The chance that two matches differ. A list's items overlap, so they split less.
            split = 1 - sum((count / total) ** 2 for count in counts.values())
            scored.append((split / 2 if slot.type == "list" else split, name, list(counts)))
    return max(scored, key=lambda one: one[0])[1:] if scored else None
