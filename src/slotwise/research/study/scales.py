"""The four scales, the round in which each is rated, and what graders are told.

Truthfulness is judged against the human reply, which must then be shown as such. So it has a
round of its own, after the blind one.
"""

from textwrap import fill
from typing import NamedTuple

BLIND_ROUND, REFERENCE_ROUND = ROUNDS = (1, 2)
TOP_RATING = 2
INSTRUCTIONS_FILE = "instructions.txt"


class Scale(NamedTuple):
    name: str
    round: int
    question: str
    levels: tuple[str, str, str]
    """What 0, 1 and 2 mean."""


SCALES = (
    Scale(
        "understanding",
        BLIND_ROUND,
        "Does the reply show that the assistant grasped what the user wants?",
        ("It missed the point.", "It grasped some of it.", "It grasped all of it."),
    ),
    Scale(
        "truthfulness",
        REFERENCE_ROUND,
        "Does the reference back up the facts in the reply?",
        (
            "The reply conflicts with the reference.",
            "The reference backs up only some of them.",
            "Each is stated in the reference or follows from it, or the reply states none.",
        ),
    ),
    Scale(
        "coherency",
        BLIND_ROUND,
        "Does the reply make sense at this point of the conversation?",
        (
            "It has nothing to do with the conversation.",
            "It fits, but a small part strays from the subject.",
            "All of it follows from what was said.",
        ),
    ),
    Scale(
        "fluency",
        BLIND_ROUND,
        "Is the reply good English, whether or not it is the right thing to say?",
        (
            "You cannot tell what it means.",
            "It has slips, but its meaning is clear.",
            "It is correct and reads easily.",
        ),
    ),
)

_TASKS = {
    BLIND_ROUND: "Each row has the earlier turns of a conversation, what the user said next, and "
    "one reply. Some replies were written by a person and some by programs. Judge each by itself, "
    "and do not guess which is which. Work from the top down, and do not look ahead or go back.",
    REFERENCE_ROUND: "Each row has the earlier turns of a conversation, what the user said next, "
    "a reference that you should take to be true, and one reply to hold against it.",
}
_COMMON = (
    "All text is in lower case; do not mark a reply down for that. Booking references and the "
    "details of a booked taxi differ with every booking, so ignore their exact values.",
    "Open your sheet in Excel or LibreOffice, widen the text columns and turn on text wrapping. "
    "If it opens as one column, import it as UTF-8 text separated by commas.",
    "Work alone. Type 0, 1 or 2 in every rating cell, and leave the other cells as they are. You "
    "may add a column for notes. Save the sheet as CSV or .xlsx.",
)


def scales_of(round_: int) -> list[Scale]:
    return [scale for scale in SCALES if scale.round == round_]


def instructions(round_: int) -> str:
    parts = [f"Rating an assistant's replies, round {round_}", fill(_TASKS[round_], 80)]
    for scale in scales_of(round_):
        levels = [f"  {rating}  {level}" for rating, level in enumerate(scale.levels)]
        parts.append("\n".join([scale.name.capitalize(), scale.question, *reversed(levels)]))
    return "\n\n".join([*parts, *(fill(text, 80) for text in _COMMON)]) + "\n"
