"""What the user of a MultiWOZ dialogue came for."""

from typing import NamedTuple

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.state import Value
from slotwise.research.scorers.multiwoz.database import SEARCHED

DOMAINS = (*SEARCHED, "taxi", "police", "hospital")


class Goal(NamedTuple):
    constraints: dict[str, Value]
    requests: tuple[str, ...]
    """Only those that the scorers count, named as their placeholders are."""


def goals_of(dialogue: Dialogue) -> dict[str, Goal]:
    goals = {}
    for domain, goal in (dialogue.goal or {}).items():
        if domain not in DOMAINS or not goal:
            continue
        if not isinstance(goal, dict) or not isinstance(goal.get("info", {}), dict):
            raise ProjectError(f"{dialogue.id}: the goal for {domain!r} is not in MultiWOZ's form")
        asked = goal.get("reqt") or ()
        if domain == "train":
            requests = ["id"] if "trainID" in asked else []
        else:
            requests = [slot for slot in ("address", "phone", "postcode") if slot in asked]
        if goal.get("book"):
            requests.append("reference")
        constraints: dict[str, Value] = {s: str(v) for s, v in goal.get("info", {}).items()}
        goals[domain] = Goal(constraints, tuple(requests))
    return goals
