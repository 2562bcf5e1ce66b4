"""The rule that an owner's correction outranks the model and the other rules, in that very turn."""

import hashlib
import json

from slotwise.core import commands as c
from slotwise.core.move import Move, commands_of, move_of
from slotwise.core.state import as_json
from slotwise.core.text import fold
from slotwise.model_folder.card import Corrected
from slotwise.understanding.evidence import Evidence, is_aside
from slotwise.understanding.rules.rows import keep_to_the_schema


def follow_corrections(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Where the same words meet the same search, do what the owner said was meant."""
    if not evidence.learnt.corrected:
        return commands
    digest = turn_digest(evidence)
    right = next((one for one in reversed(evidence.learnt.corrected) if one.turn == digest), None)
    if right is None or right.domain not in (None, *evidence.lexicons):
        return commands
    meant = commands_of(right.change or {}, Move(right.domain, right.requests or (), right.action))
    kept = (one for one in commands if not _is_overruled(one, right, evidence))
    commands = (*kept, *keep_to_the_schema(meant, evidence))
    is_in_focus = right.domain in (None, evidence.context.domain, *(x.domain for x in commands))
    return commands if is_in_focus else (*commands, c.Find(domain=right.domain))


def turn_digest(evidence: Evidence) -> str:
    """A digest, since a model folder is passed on and a message may be private."""
    wishes = {
        name: {
            slot: value
            for slot, value in evidence.wishes(name).items()
            if slot in lexicon.domain.searchable and slot != lexicon.domain.name_slot
        }
        for name, lexicon in evidence.lexicons.items()
    }
    searches = as_json({name: some for name, some in wishes.items() if some})
    # Outside a booking, the search settles what was asked.
    scene = evidence.scene
    asked = [scene.question, scene.slot] if scene.booking == "open" else []
    turn = [fold(evidence.text).rstrip(".!? "), searches, evidence.context.domain, asked]
    return hashlib.sha256(fold(json.dumps(turn, sort_keys=True)).encode()).hexdigest()[:32]


def _is_overruled(command: c.Command, right: Corrected, evidence: Evidence) -> bool:
    is_about_rows = bool(right.change or right.requests)
    if is_aside((command,)) or isinstance(command, c.Wish | c.AskAbout | c.Unusable | c.Unsure):
        return is_about_rows or right.action is not None
    if isinstance(command, c.Name) and command.domain:
        domain = evidence.lexicons[command.domain].domain
        return right.change is not None and domain.name_slot in domain.searchable
    if isinstance(command, c.Set | c.Clear):
        return right.change is not None
    if isinstance(command, c.Ask):
        return right.requests is not None
    if command.domain not in (None, right.domain):
        return True
    return right.action is not None and move_of((command,), command.domain).action is not None
