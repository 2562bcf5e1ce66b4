"""A stored conversation's copy in the project. Either may be corrected, and neither is lost."""

from collections.abc import Sequence
from itertools import takewhile

from slotwise.conversations.corrections import Correction, carried, corrected
from slotwise.conversations.events import Event
from slotwise.core.dialogue import Dialogue


def merged(
    stored: Dialogue,
    copy: Dialogue,
    run: Sequence[Event],
    corrections: Sequence[Event],
    saved_through: int | None,
) -> Dialogue:
    """`copy`, with the turns and the corrections that `stored` has gained since it was saved.

    Without `saved_through` it is not known which correction is the later, and the copy's stands.
    """
    pairs = zip(run, copy.turns, strict=False)
    if saved_through is None:
        shared = len(list(takewhile(lambda two: two[0].request["text"] == two[1].user, pairs)))
    else:
        shared = sum(event.number <= saved_through for event, _ in pairs)
    if not shared:
        return stored
    was, now = (one.turns[shared - 1].state or {} for one in (stored, copy))
    turns = (*copy.turns[:shared], *carried(list(stored.turns[shared:]), was, now))
    dialogue = copy.model_copy(update={"turns": turns})
    for event in corrections:
        number = event.request["turn"]
        if number <= shared and event.number > max(saved_through or 0, run[number - 1].number):
            kept = copy.turns[number - 1].corrected if saved_through is None else ()
            changed = {*stored.turns[number - 1].corrected, *copy.turns[number - 1].corrected}
            labels = {
                name: label
                for name, label in event.request["labels"].items()
                if name not in kept and name in changed
            }
            dialogue = corrected(dialogue, number, Correction(**labels))
    return dialogue
