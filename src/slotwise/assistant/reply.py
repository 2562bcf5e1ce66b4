"""What a turn gives back."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from slotwise.assistant.understanding import Understood
from slotwise.core.commands import Command
from slotwise.core.scene import Scene
from slotwise.core.state import Comparison, as_json
from slotwise.dialogue.facts import Facts
from slotwise.recipes.base import Draft
from slotwise.replying.fill import describe


@dataclass(frozen=True)
class Trace:
    """How a reply came about. For people to read: its fields may change between releases."""

    query: dict[str, Any]
    requests: tuple[str, ...]
    action: str | None
    acts: tuple[str, ...]
    refused: tuple[tuple[str, str], ...]
    """The model's templates that the check refused, each with the reason."""
    commands: tuple[str, ...] = ()
    """Those that were carried out, each with the words and the rule that it came from."""
    edits: tuple[str, ...] = ()
    """What each rule removed from the model's commands, or added."""
    written: str | None = None
    """The model's own commands, where it writes them in the notation. Empty if it was not asked."""
    scene: dict[str, Any] | None = None
    """Where the talk stood before the turn, if code worded the reply before it."""
    is_by_code: bool = False


@dataclass(frozen=True)
class Reply:
    text: str
    state: dict[str, dict[str, Any]]
    intent: str | None
    domain: str | None
    matches: int | None
    """How many rows match, up to 1,000; `None` where no table was asked."""
    rows: list[dict[str, str]]
    """The rows that the reply speaks of."""
    booking: dict[str, Any] | None
    template: str
    fallback: bool
    """Whether a plain sentence from the schema stands in for the model's."""
    ms: float
    trace: Trace
    intent_ranking: list[dict[str, Any]] = field(default_factory=list)
    """The likeliest intents, each a `name` and a `confidence` from 0 to 1."""
    cards: list[dict[str, Any]] = field(default_factory=list)
    """For each of `rows`: its name, chosen facts, picture and link."""
    suggestions: list[str] = field(default_factory=list)
    """Short things that the user might say next."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `chat --json` prints."""
        left_out = {"trace"} if self.intent_ranking else {"trace", "intent_ranking"}
        return {name: value for name, value in vars(self).items() if name not in left_out}


def trace_of(
    understood: Understood,
    facts: Facts,
    draft: Draft,
    refused: list[tuple[str, str]],
    scene: Scene,
    is_by_code: bool,
) -> Trace:
    edits = (
        ", ".join(
            [*(f"- {_shown(x)}" for x in edit.removed), *(f"+ {_shown(x)}" for x in edit.added)]
        )
        for edit in understood.edits
    )
    return Trace(
        query=as_json({"": facts.constraints})[""],
        requests=facts.move.requests,
        action=facts.move.action,
        acts=tuple(f"{act.act}({', '.join(act.slots)})" for act in draft.acts),
        refused=tuple(refused),
        commands=tuple(_with_support(one) for one in understood.commands),
        edits=tuple(
            f"{one.rule}: {told}" for one, told in zip(understood.edits, edits, strict=True)
        ),
        written=understood.written,
        scene=None if scene.system else asdict(scene),
        is_by_code=is_by_code,
    )


def _shown(command: Command) -> str:
    """As in "Set(price, under 100)"."""
    own = [getattr(command, one.name) for one in fields(command) if not one.kw_only]
    parts = (
        _part(one)
        for value in own
        for one in (value if isinstance(value, tuple) else [value])
        if one
    )
    return f"{type(command).__name__}({', '.join(dict.fromkeys(parts))})"


def _part(value: object) -> str:
    if isinstance(value, Command):
        return _shown(value)
    return describe(value) if isinstance(value, Comparison) else str(value)


def _with_support(command: Command) -> str:
    support = f' from "{command.words}"' if command.words else ""
    return f"{_shown(command)}{support} by {command.origin}"
