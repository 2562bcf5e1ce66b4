"""One column of a table, as inference looks at it."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from slotwise.core.schema import Slot
from slotwise.project.heading_words import CODES, CONTACTS, PROSE
from slotwise.project.headings import Heading, read_heading
from slotwise.tables.columns import shown_text
from slotwise.tables.index import Column
from slotwise.tables.lists import array_items
from slotwise.tables.sheet import Sheet

_TEXTS_SAMPLED = 1000
_LONGEST_SEARCHED = 60
_LONGEST_BODY_STYLE = 15
_CONTACT_CELL = re.compile(r"\S+@\S+\.\w+|[+(]?\d[\d ()/-]{7,}\d")


@dataclass(frozen=True)
class Cells:
    """One column of the rows on offer, as plain text."""

    title: str
    column: Column
    is_array: bool = False

    @cached_property
    def heading(self) -> Heading:
        words, unit = read_heading(self.title)
        return Heading(words[1:] if words[1:] and words[0] == "variant" else words, unit)

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each text → how many rows have it."""
        return {text: count for text, count in self.column.tally().items() if text}

    @cached_property
    def filled(self) -> int:
        return sum(self.rows.values())

    @cached_property
    def sample(self) -> list[str]:
        """Texts from all along the column, and its commonest."""
        texts = list(self.rows)
        spread = texts[:: 1 + len(texts) // _TEXTS_SAMPLED]
        return list(dict.fromkeys([*spread, *dict(Counter(self.rows).most_common(10))]))

    @cached_property
    def mean_length(self) -> float:
        return sum(map(len, self.sample)) / max(1, len(self.sample))

    @property
    def is_code(self) -> bool:
        words = self.heading.words
        is_code = self.title.endswith("#") or not words or words[-1] in CODES
        return is_code and not self.heading.has({"of", "colour", "color", "language", "currency"})

    @property
    def is_contact(self) -> bool:
        return self.heading.has(CONTACTS) or self.mostly(_CONTACT_CELL.fullmatch, 1)

    @property
    def is_prose(self) -> bool:
        is_a_cars_body = self.heading.has({"body"}) and self.mean_length < _LONGEST_BODY_STYLE
        is_called = self.heading.has(PROSE) and not (is_a_cars_body and "(" not in self.title)
        return is_called or self.mean_length > _LONGEST_SEARCHED

    def mostly(self, test: Callable[[str], object], share: float = 0.8) -> bool:
        return sum(bool(test(text)) for text in self.sample) >= share * len(self.sample)


def cells_of(sheet: Sheet, position: int) -> Cells:
    written, plain = Column.of(sheet.column(position)), Slot()
    opening = [text for text in written.texts[:20] if text]
    is_array = bool(opening) and all(array_items(text) is not None for text in opening)
    column = written.reworded([shown_text(plain, cell) for cell in written.texts])
    return Cells(sheet.header[position], column, is_array)
