"""Whole simulated dialogues, labelled by construction."""

from collections.abc import Iterator
from itertools import count
from random import Random

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.errors import ProjectError
from slotwise.core.move import Move
from slotwise.core.schema import Schema
from slotwise.core.state import Change
from slotwise.core.template import placeholders
from slotwise.dialogue.context import Context, after_reply, ground, read_utterance
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.simulation.goals import Stock
from slotwise.simulation.phrasebook import Phrasebook
from slotwise.simulation.system import System
from slotwise.simulation.user import User
from slotwise.simulation.voice import Response
from slotwise.tables.lexicon import Lexicons, build_lexicons
from slotwise.tables.sources import Tables


def stocks_of(lexicons: Lexicons) -> list[Stock]:
    stocks = [
        Stock(lexicon) for lexicon in lexicons.values() if lexicon.table and len(lexicon.table)
    ]
    if not stocks:
        raise ProjectError("simulating dialogues needs a table with rows, and the project has none")
    return stocks


class Simulator:
    def __init__(self, schema: Schema, tables: Tables) -> None:
        self._schema = schema
        self._tables = tables
        self._lexicons = build_lexicons(schema, tables, {})
        self._phrasebook = Phrasebook(schema)
        self._stocks = stocks_of(self._lexicons)

    def dialogues(self, seed: int) -> Iterator[Dialogue]:
        """As many as are taken."""
        return (self.dialogue(f"simulated-{seed}-{number}")[0] for number in count())

    def dialogue(self, name: str) -> tuple[Dialogue, User]:
        """The dialogue that `name` seeds, and its user, who knows how it went."""
        random, lexicons = Random(name), self._lexicons
        user = User(self._schema, self._stocks, self._phrasebook, random)
        system = System(lexicons, self._phrasebook, random)
        actor = rehearsal(self._schema, self._tables, name)
        context, talk = Context(), user.talk()
        turns: list[Turn] = []
        saying = next(talk, None)
        while saying:
            move = Move(saying.domain or context.domain, saying.requests, saying.action or None)
            change: Change = {saying.domain: dict(saying.change)} if saying.domain else {}
            # The user knows which row they named, if any, and need not be second-guessed.
            utterance = read_utterance(saying.text, lexicons)._replace(names={})
            state, facts = ground(context, utterance, change, move, lexicons)
            key = f"{name}/{len(turns)}"
            context, state, facts = actor.act(context, state, facts, change, saying.text, key)
            text, template, is_to_learn = system.reply(facts)
            booking = facts.booking
            turns.append(
                Turn(
                    user=saying.text,
                    system=text,
                    state=state,
                    domain=move.domain,
                    requests=saying.requests,
                    action=saying.action,
                    template=template if is_to_learn else "",
                    booking=booking.status if booking else None,
                )
            )
            context = after_reply(context, utterance, state, facts, text, template)
            rows = [row.values for row in facts.rows_shown(placeholders(template))]
            try:
                saying = talk.send(
                    Response(text, rows, facts.matches, booking.record if booking else None)
                )
            except StopIteration:
                saying = None
        return Dialogue(id=name, turns=tuple(turns)), user
