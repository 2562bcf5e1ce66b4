"""The parts of a `Move` that the words alone give, for turns and recipes that have none."""

from slotwise.core import commands as c
from slotwise.core.move import move_of
from slotwise.core.state import Change
from slotwise.dialogue.context import Context, domain_in_focus
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import DomainSpan, Reading
from slotwise.understanding.rules.acts import add_plain_acts


def domain_meant(
    named: str | None, change: Change, reading: Reading, context: Context, lexicons: Lexicons
) -> str | None:
    """The domain in focus, where a model or a label has `named` one or not."""
    return domain_in_focus(named, change, reading.row_names, context, lexicons)


def domain_spoken_of(change: Change, reading: Reading, context: Context) -> str | None:
    """Of the domains that changed, or else of those named: a new one before the one in focus."""
    named = [one.domain for one in reading.all(DomainSpan)]
    filled = [domain for domain, slots in change.items() if any(slots.values())]
    candidates = [one for one in filled if one in named] or filled or named
    fresh = [one for one in candidates if one != context.domain] or candidates
    return fresh[-1] if fresh else None


def plain_action(wishes: c.Commands, evidence: Evidence) -> str | None:
    return move_of(add_plain_acts(wishes, evidence), evidence.domain).action
