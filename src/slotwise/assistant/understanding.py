"""From what any recipe's model wrote to verified commands."""

from dataclasses import replace
from typing import NamedTuple

from slotwise.core import commands as c
from slotwise.core.move import Move, commands_of
from slotwise.english.cues import asks_for_advice, states_a_wish
from slotwise.recipes.base import Lookup
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.moves import domain_meant, domain_spoken_of
from slotwise.understanding.reading import DomainSpan, Reading, ValueSpan
from slotwise.understanding.spelt_out import waived
from slotwise.understanding.verify import Edit, verify


class Understood(NamedTuple):
    written: str | None = None
    commands: c.Commands = ()
    edits: tuple[Edit, ...] = ()
    domain: str | None = None
    expects_booking: bool = False
    waived: tuple[str, ...] = ()
    """The slots for which anything will do, which some projects' states do not record."""
    wants_an_offer: bool = False


def understand(lookup: Lookup, evidence: Evidence) -> Understood:
    reading, context, lexicons = evidence.reading, evidence.context, evidence.lexicons
    move = lookup.move or Move(domain_spoken_of(lookup.change, reading, context))
    proposed = commands_of(lookup.change, move) if lookup.commands is None else lookup.commands
    nouns = [one.domain for one in reading.all(DomainSpan)]
    guess = move.domain or _last_domain(proposed) or next(reversed(nouns), None)
    if guess is None and context.domain is None and lookup.commands is not None:
        guess = next((one.domain for one in reading.all(ValueSpan)), None)
    guess = domain_meant(
        guess, {one.domain or "": {} for one in proposed}, reading, context, lexicons
    )
    others = set(nouns) - {guess}
    is_idle = lookup.commands is None and not proposed and guess == context.domain
    if (
        is_idle
        and guess not in nouns
        and len(others) == 1
        and states_a_wish(reading.text, _last_noun(reading))
    ):
        guess = others.pop()  # "thanks, I also need a hotel"
    if guess and lookup.commands is not None and not evidence.points_to(guess):
        guess = next(reversed(nouns), context.domain)
    commands, edits = verify(proposed, replace(evidence, domain=guess))
    # A model that names the domain in focus is followed, unless nothing is left of what it heard.
    is_kept = lookup.commands is None and any(one.domain == guess for one in commands)
    is_switch = lookup.commands is None and not c.has(commands, c.Name, c.Answer, c.Give)
    is_aside = "off_topic" in c.remarks(commands) or c.has(commands, c.Consent)
    domain = guess if (is_kept or is_switch) and not is_aside else None
    # A question about a booking that was made asks for no second one.
    is_over = context.scene.booking == "made" and not c.has(commands, c.Give)
    is_aside |= is_over or bool(context.scene.booking and c.has(commands, c.Amend))
    is_due = move.expects_booking and not is_aside
    understood = Understood(lookup.written, commands, edits, domain, is_due)
    if "response" not in evidence.learnt.tasks or guess is None:
        return understood
    loose = tuple(waived(evidence, lexicons[guess]))
    return understood._replace(waived=loose, wants_an_offer=asks_for_advice(reading.text))


def _last_noun(reading: Reading) -> int:
    return reading.all(DomainSpan)[-1].start


def _last_domain(commands: c.Commands) -> str | None:
    return next((one.domain for one in reversed(commands) if one.domain), None)
