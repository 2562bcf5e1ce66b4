"""A turn's commands as a dialogue's labels hold them: a domain, requests and one action."""

from dataclasses import dataclass, replace

from slotwise.core import commands as c
from slotwise.core.schema import Schema
from slotwise.core.state import Change

MOST_ROWS = 5
"""How many rows one reply can show, and so the highest `pick`."""

_ACTIONS: dict[str, c.Command] = {
    "yes": c.Affirm(),
    "no": c.Deny(),
    "another": c.Another(),
    "list": c.List(),
    "book": c.Book(),
    "amend": c.Amend(),
    "cancel": c.Cancel(),
    "greet": c.Talk("hello"),
    "thanks": c.Talk("thanks"),
    "off_topic": c.Talk("off_topic"),
}
_PICKS: dict[str, c.Command] = {f"pick {at}": c.Choose(at) for at in range(1, MOST_ROWS + 1)}
_COURTESIES = ("yes", "no", "greet", "thanks")


@dataclass(frozen=True)
class Move:
    domain: str | None = None
    requests: tuple[str, ...] = ()
    action: str | None = None
    """A verb, and for some an argument after a space: "another", "pick 2", "lowest price"."""
    expects_booking: bool = False
    """Whether the model's dialogues would report a booking at this point."""

    @property
    def verb(self) -> str:
        return (self.action or "").partition(" ")[0]

    @property
    def argument(self) -> str:
        return (self.action or "").partition(" ")[2]


def actions(schema: Schema, domain: str | None) -> list[str]:
    """Every action that a label can hold while `domain` is in focus."""
    slots = schema.domains[domain].columns if domain else {}
    ordered = [name for name, slot in slots.items() if slot.is_ordered]
    return [
        *_ACTIONS,
        *(f"answer {name}" for name in schema.answers),
        *_PICKS,
        *(f"{end} {slot}" for slot in ordered for end in ("lowest", "highest")),
    ]


def commands_of(change: Change, move: Move) -> c.Commands:
    """The commands that labels stand for. Those of the domain in focus come last."""
    commands: list[c.Command] = [
        c.Clear(slot, domain=domain) if value is None else c.Set(slot, value, domain=domain)
        for domain in sorted(change, key=lambda name: name == move.domain)
        for slot, value in change[domain].items()
    ]
    commands += [c.Ask(slot, domain=move.domain) for slot in move.requests]
    action = (_ACTIONS | _PICKS).get(move.action or "")
    if move.verb == "answer":
        action = c.Answer(move.argument)
    elif move.verb in ("lowest", "highest"):
        action = c.Extreme("lowest" if move.verb == "lowest" else "highest", move.argument)
    return (*commands, replace(action, domain=move.domain)) if action else tuple(commands)


def move_of(commands: c.Commands, domain: str | None) -> Move:
    """The labels nearest to the commands that concern `domain`."""
    own = tuple(one for one in commands if one.domain in (None, domain))
    found = [action for action in map(_action, own) if action]
    weighty = [action for action in found if action not in _COURTESIES]
    requests = dict.fromkeys(one.slot for one in c.of_kind(c.Ask, own))
    leaving = ["thanks"] * ("bye" in c.remarks(own))  # "OK, that is all" is no yes
    return Move(domain, tuple(requests), next(iter(weighty or leaving or found), None))


def _action(command: c.Command) -> str | None:
    match command:
        case c.Answer(name):
            return f"answer {name}"
        case c.Extreme(end, slot):
            return f"{end} {slot}"
        case c.Consent():
            return "yes"
        case c.Amend() | c.Adjust():
            return "amend"
        case c.Talk("bye"):
            return "thanks"
    bare = replace(command, domain=None)
    return next((name for name, one in (_ACTIONS | _PICKS).items() if one == bare), None)
