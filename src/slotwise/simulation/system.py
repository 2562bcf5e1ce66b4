"""The system's side of a simulated dialogue: a simple policy over the facts of each turn."""

from random import Random

from slotwise.core.template import Placeholder
from slotwise.core.text import listing
from slotwise.dialogue.facts import Facts
from slotwise.replying.check import refusal
from slotwise.replying.fill import fill
from slotwise.replying.plain import description, is_for_plain_words, plain_template, statement
from slotwise.simulation.phrasebook import Phrasebook
from slotwise.simulation.wording import Wording
from slotwise.tables.lexicon import Lexicon, Lexicons

_FEW_ENOUGH_TO_OFFER = 3
_ENOUGH_CONSTRAINTS = 2
_SLOTS_DESCRIBED = 3
_PERSONS_SHARE = 0.45


class System:
    def __init__(self, lexicons: Lexicons, phrasebook: Phrasebook, random: Random) -> None:
        self._lexicons = lexicons
        self._phrasebook = phrasebook
        self._random = random

    def reply(self, facts: Facts) -> tuple[str, str, bool]:
        """The text, its template, and whether a model should learn to write that."""
        lexicon = facts.lexicon
        if not is_for_plain_words(facts):
            if (
                lexicon
                and self._random.random() < _PERSONS_SHARE
                and (said := self._as_a_person(facts, lexicon))
            ):
                return *said, False
            template = self._template(facts)
            if template and refusal(template, facts) is None:
                return fill(template, facts), template, True
        template = plain_template(facts, self._lexicons)
        return fill(template, facts), template, not is_for_plain_words(facts)

    def _template(self, facts: Facts) -> str | None:
        lexicon, verb = facts.lexicon, facts.move.verb
        if verb in ("greet", "thanks") or lexicon is None:
            return self._phrasebook.say(
                f"system {'thanks' if verb == 'thanks' else 'greet'}", self._random
            )
        say, domain = Wording(lexicon, self._phrasebook, self._random).say, lexicon.domain
        if facts.matches == 0:
            return self._phrasebook.say("system no match", self._random, noun=lexicon.label)
        if slots := self._slots_to_ask(facts, lexicon)[:1]:
            return say(
                "system ask" if facts.state else "system ask first",
                slots=domain.slot_label(slots[0]),
            )
        if not facts.is_search:
            return say("system idle")
        if not facts.rows or not domain.name_slot or verb in ("list", "lowest", "highest"):
            return None
        name = str(Placeholder("row", domain.name_slot))
        if facts.move.requests:
            kind = "system facts" if facts.is_familiar else "system facts of"
            return say(kind, name=name, statement=statement(lexicon, facts.move.requests))
        is_chosen = verb == "pick" or domain.name_slot in facts.state
        kind = "system show" if is_chosen else "system offer"
        return say(kind, name=name + description(facts, lexicon))

    def _slots_to_ask(
        self, facts: Facts, lexicon: Lexicon, enough: int = _ENOUGH_CONSTRAINTS
    ) -> list[str]:
        """The slots that would narrow a search which is still too wide to offer a row from."""
        domain = lexicon.domain
        told = [slot for slot in facts.state if slot in domain.columns]
        is_wide = (facts.matches or 0) > _FEW_ENOUGH_TO_OFFER and len(told) < enough
        if not is_wide or facts.required or facts.move.action or domain.name_slot in told:
            return []
        return [
            name
            for name, slot in domain.searchable.items()
            if name not in told and slot.type in ("category", "price")
        ]

    def _as_a_person(self, facts: Facts, lexicon: Lexicon) -> tuple[str, str] | None:
        """A reply in the loose words of a real log, and a template that tells the row shown."""
        random, domain = self._random, lexicon.domain
        wording = Wording(lexicon, self._phrasebook, random)
        wanted = {s: v for s, v in facts.constraints.items() if s != domain.name_slot}
        things = wording.things(wanted)
        if facts.matches == 0 and wanted:
            retry = wording.say("person retry", slots=wording.slot(random.choice(list(wanted))))
            return (
                f"{wording.say('person no match', **things)} {random.choice((retry, ''))}".strip(),
                "",
            )
        if slots := self._slots_to_ask(facts, lexicon, _ENOUGH_CONSTRAINTS + 1):
            slots = random.sample(slots, min(random.choice((1, 1, 2)), len(slots)))
            question = wording.say("person ask", slots=wording.slots(slots, "or"))
            known = lexicon.values(slots[0]) if domain.slots[slots[0]].type == "category" else []
            if len(slots) == 1 and len(known) > 2 and random.random() < 0.25:
                choices = listing(random.sample(known, random.choice((2, 3))), "or")
                question = wording.say(
                    "person choice", values=choices, slots=wording.slot(slots[0])
                )
            return (
                f"{random.choice((wording.say('person count', **things), ''))} {question}".strip(),
                "",
            )
        if (
            domain.name_slot
            and facts.rows
            and facts.is_search
            and not (facts.move.requests or facts.move.action)
        ):
            values = facts.rows[0].values
            shown = [
                s
                for s, slot in domain.searchable.items()
                if slot.type == "category" and s in values
            ]
            thing = wording.things({s: values[s] for s in shown[:_SLOTS_DESCRIBED]})["thing"]
            text = wording.say("person offer", name=values.get(domain.name_slot, ""), thing=thing)
            told = [s for s in values if s not in domain.tracked and s != domain.name_slot]
            if told and random.random() < 0.4:
                offered = random.sample(told, min(random.choice((1, 2)), len(told)))
                text += " " + wording.say("system offer facts", slots=wording.slots(offered))
            return text, str(Placeholder("row", domain.name_slot))
        return None
