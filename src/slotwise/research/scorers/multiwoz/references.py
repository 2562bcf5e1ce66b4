"""The corpus's own replies, delexicalised."""

import re
from collections.abc import Sequence
from functools import cached_property

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.evaluation.predictions import bare
from slotwise.labelling.labels import label_turns
from slotwise.tables.lexicon import Lexicons, build_lexicons
from slotwise.tables.sources import Tables

# MultiWOZ 2.1 has been tokenised in some copies; the published references had not.
_SPLIT_ENDING = re.compile(r" (?=(?:n't|'(?:s|m|re|ll|ve|d))\b)", re.IGNORECASE)


class References:
    """From the corpus's spans. Without those, from the project's own delexicaliser."""

    def __init__(self, schema: Schema, tables: Tables) -> None:
        self._schema, self._tables = schema, tables
        self._derived: dict[str, list[str]] = {}

    def of(self, dialogue: Dialogue) -> list[str | None]:
        """One for each turn; `None` where the corpus has no reply."""
        return [
            None if turn.system is None else _SPLIT_ENDING.sub("", self._template(dialogue, at))
            for at, turn in enumerate(dialogue.turns)
        ]

    def source(self, dialogues: Sequence[Dialogue]) -> str:
        has_spans = {
            turn.reference is not None and turn.reference.template is not None
            for dialogue in dialogues
            for turn in dialogue.turns
            if turn.system is not None
        }
        return "mixed" if len(has_spans) > 1 else "spans" if True in has_spans else "derived"

    def _template(self, dialogue: Dialogue, at: int) -> str:
        reference = dialogue.turns[at].reference
        if reference and reference.template is not None:
            return reference.template
        if dialogue.id not in self._derived:
            self._derived[dialogue.id] = [
                bare(label.template) if label.template else label.turn.system or ""
                for label in label_turns(dialogue, self._lexicons)
            ]
        return self._derived[dialogue.id][at]

    @cached_property
    def _lexicons(self) -> Lexicons:
        return build_lexicons(self._schema, self._tables, {})
