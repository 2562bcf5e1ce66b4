"""OPAL's layout for pre-training: that of its fine-tuning, less the DB token.

source   curie discovered: <mask> <sos_context> curie discovered radium. <mask> <eos_context>
output   curie discovered: radium <eos_b> <sos_r> she named it herself. <eos_r>
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from slotwise.core.schema import Schema
from slotwise.core.text import fold
from slotwise.model_folder.card import Learnt
from slotwise.recipes.base import Example, Target
from slotwise.research.recipes.opal import Opal, masked_source, relation_text

_LAYOUT = Opal(Schema(), Learnt())
_MOST_TRIPLES = 12  # so that the next text still fits into an output


def masked_example(
    triples: Sequence[Sequence[str]] | None, context: str, next_text: str | None, is_prose: bool
) -> Example:
    """`None` switches an objective off. In prose, a mask stands where the next text was."""
    pairs = [
        (_plain(re.sub("[:;]", " ", relation_text(subject, relation))), _LAYOUT.value_text(value))
        for subject, relation, value in (triples or ())[-_MOST_TRIPLES:]
    ]
    gap = " <mask>" if is_prose and next_text is not None else ""
    source = masked_source((name for name, _ in pairs), _plain(context) + gap)
    recovered = "; ".join(f"{name}: {value}" for name, value in pairs)
    if next_text is None:
        target = Target("", recovered, stop="<eos_b>")
    elif triples is None:
        target = Target("<eos_b> <sos_r>", _plain(next_text), stop="<eos_r>")
    else:
        text = f"{recovered} <eos_b> <sos_r> {_plain(next_text)}".strip()
        target = Target("", text, stop="<eos_r>")
    return Example(source, (target,))


def objects_recovered(output: Iterable[tuple[str, bool]]) -> Iterator[bool]:
    """For each masked object, whether the model would write all of it and then stop.

    `output` has the characters of each token of the right output, and whether the model found
    that token the likeliest.
    """
    is_right: bool | None = None
    for piece, is_hit in output:
        is_last = "<eos_b>" in piece
        if is_right is None:
            is_right = True if piece.endswith(":") else None
        elif is_last or ";" in piece:
            yield is_right and is_hit
            is_right = None
        else:
            is_right = is_right and is_hit
        if is_last:
            return


def _plain(text: str) -> str:
    return fold(_LAYOUT.without_markers(fold(text)))
