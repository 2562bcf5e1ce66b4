"""From what any recipe's model wrote to verified commands."""

from dataclasses import replace
from typing import NamedTuple

from slotwise.core import commands as c
from slotwise.core.move import Move, commands_of
from slotwise.english.assent import opening
from slotwise.english.cues import offers_a_booking, states_a_wish
from slotwise.recipes.base import Lookup
from slotwise.understanding.asked import questions_of
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.moves import domain_meant, domain_spoken_of
from slotwise.understanding.reading import DomainSpan, Reading, ValueSpan
from slotwise.understanding.rules.likeness import plain_acts_of_clauses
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
    wants_details: bool = False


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
    is_due = (move.expects_booking or _takes_the_offer(commands, guess, evidence)) and not is_aside
    understood = Understood(lookup.written, commands, edits, domain, is_due)
    if "response" not in evidence.learnt.tasks or guess is None:
        return understood
    loose = tuple(waived(evidence, lexicons[guess]))
    is_browsing = evidence.learnt.names_rows and not (
        c.has(commands, c.Give, c.Book, c.Ask) or evidence.is_farewell(commands)
    )
    acts = plain_acts_of_clauses(evidence) if is_browsing else set()
    return understood._replace(
        waived=loose, wants_an_offer="advice" in acts, wants_details="describe" in acts
    )


def _takes_the_offer(commands: c.Commands, domain: str | None, evidence: Evidence) -> bool:
    """Whether it is a yes to a model's "shall I book it?", with all the details given before."""
    if not (domain and domain == evidence.context.domain and evidence.learnt.words_bookings):
        return False
    schema, question = evidence.lexicons[domain].domain, questions_of(evidence.scene.system)
    is_whole = schema.booking_slots and not schema.missing_details(evidence.wishes(domain))
    is_a_yes = opening(evidence.text) == "yes" and not c.has(commands, c.Set, c.Another, c.Find)
    return bool(is_whole and is_a_yes) and offers_a_booking(question)


def _last_noun(reading: Reading) -> int:
    return reading.all(DomainSpan)[-1].start


def _last_domain(commands: c.Commands) -> str | None:
    return next((one.domain for one in reversed(commands) if one.domain), None)
