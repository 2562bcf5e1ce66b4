"""The JSON records of a model folder."""

from typing import Any

from pydantic import Field, model_validator

from slotwise.core.state import Change
from slotwise.core.strict import Strict

MODEL_FORMAT = 6
OLDEST_FORMAT = 5
"""It names no store, and its recipe `compact` is today's `compact-fixed`."""


class TrainedOn(Strict):
    """One source of a model's training, or of its base's."""

    name: str
    stage: str
    """`train`, or the method of pre-training."""
    fingerprint: str
    dialogues: int


class Card(Strict):
    """How the model was made."""

    format: int = MODEL_FORMAT
    slotwise: str
    recipe: str
    base: str
    seed: int
    steps: int
    settings: dict[str, Any]
    data: dict[str, Any]
    run: dict[str, Any]
    """Minutes, device, precision, threads and processes."""
    dev_scores: list[dict[str, float]]
    selected_step: int
    pretraining: str | None = None
    """The method, if this is a pre-trained base and not yet an assistant."""
    trained_on: tuple[TrainedOn, ...] = ()
    """Earliest first."""
    store: str | None = Field(None, pattern=r"^[a-z0-9-]+$")
    """The name of its project's store in the user's data folder."""
    checksums: dict[str, str] = Field(default_factory=dict)
    """File → its SHA-256. Format 5 has none."""


class Taught(Strict):
    """A value that the owner gave a message which does not spell it."""

    domain: str
    slot: str
    value: str
    words: tuple[str, ...]
    """The keys of the message's telling words. Any of them supports the value from now on."""


class Corrected(Strict):
    """What the owner said that one turn meant. `None` stands for a label that was left alone."""

    turn: str
    """A digest of its words, and of the search before it."""
    domain: str | None
    change: Change | None = None
    requests: tuple[str, ...] | None = None
    action: str | None = None


class Learnt(Strict):
    """What the training dialogues held, as far as a turn needs to know."""

    tasks: tuple[str, ...] = ()
    intents: tuple[str, ...] = ()
    matched_intents: tuple[str, ...] = ()
    """Those that the sentence encoder tells apart, if it is the classifier."""
    acts: tuple[str, ...] = ()
    values: dict[str, dict[str, tuple[str, ...]]] = Field(default_factory=dict)
    taught: tuple[Taught, ...] = ()
    corrected: tuple[Corrected, ...] = ()
    has_actions: bool = False
    """Whether `compact-fixed` writes actions, which it does if they were labelled."""
    user_words: tuple[str, ...] = ()
    """For a model that writes no actions: an utterance of other words is off topic."""
    knows_its_users: bool = False
    """Whether it has learnt from so many labelled turns that its reading of a paraphrase stands."""
    words_bookings: bool = False
    """Whether logged replies taught it when a booking is due, and how to report one."""
    reads_rows: bool = False
    """Whether its input names each domain's row under discussion."""
    names_rows: bool = False
    """Whether it is told to name a row more often than its dialogues did."""
    marks_indifference: bool | None = None
    """Whether real dialogues' labels record "I don't mind", if they show either way."""
    db_token: bool = True
    """Whether the papers' recipes were told the number of matches."""
    intent_threshold: float = 0.0

    @property
    def generated_tasks(self) -> tuple[str, ...]:
        """Those that the decoder writes."""
        return tuple(one for one in self.tasks if one != "intent" or not self.matched_intents)

    @model_validator(mode="before")
    @classmethod
    def _from_format_5(cls, data: Any) -> Any:
        """It has a flag for what every reply's prompt holds."""
        is_record = isinstance(data, dict)
        return (
            {key: one for key, one in data.items() if key != "reads_stated"} if is_record else data
        )


class TokenLayout(Strict):
    source_start: tuple[int, ...]
    decoder_start: tuple[int, ...]
    end: int
    ends_source: bool = True
    history: tuple[int, int] | None = None
    """The markers around the part of a source that may be cut."""
    head: tuple[int, ...]
    """The tokens that the decoder can write, besides those of its input."""
    copies_words: bool = False
    """Whether it can also write each word of its input as that would stand after a space."""
