"""Whole simulated dialogues, labelled by construction."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from slotwise.core import commands as c
from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.move import move_of
from slotwise.core.notation import Notation
from slotwise.core.scene import Scene
from slotwise.core.schema import Schema
from slotwise.dialogue.context import Context
from slotwise.dialogue.decide import decide
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.replying.compose import compose
from slotwise.replying.next_context import after_own_reply
from slotwise.simulation.speaker import Response, Speaker
from slotwise.simulation.user import Users
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import Tables


class Simulator:
    def __init__(self, schema: Schema, tables: Tables) -> None:
        self._schema = schema
        self._tables = tables
        self._lexicons = build_lexicons(schema, tables, {})
        self._notation = Notation(schema)
        self._users = Users(self._lexicons)

    def dialogues(self, seed: int) -> Iterator[Dialogue]:
        """As many as are taken."""
        return (self.dialogue(f"simulated-{seed}-{number}")[0] for number in count())

    def dialogue(self, name: str) -> tuple[Dialogue, Speaker]:
        """The dialogue that `name` seeds, and its user, who knows how it went."""
        speaker, context = Speaker(Random(name)), Context()
        form = rehearsal(self._schema, self._tables, name)
        talk = self._users.talk(speaker)
        turns: list[Turn] = []
        said = next(talk, None)
        while said:
            commands = tuple(self._verified(one, context.scene, speaker) for one in said.commands)
            decision = decide(context, commands, self._lexicons, form, f"{name}/{len(turns)}")
            reply, step = compose(decision, self._lexicons), decision.step
            move = move_of(commands, decision.context.domain)
            # A model knows no fixed answer by its name; meaning picks one for a `faq`.
            written = (c.Talk("faq") if isinstance(one, c.Answer) else one for one in said.commands)
            turns.append(
                Turn(
                    user=said.text,
                    system=reply.text,
                    state=decision.context.state,
                    domain=move.domain,
                    requests=move.requests,
                    action=move.action or "",
                    template="",
                    booking=step.status if step else None,
                    commands=self._notation.write(tuple(written)),
                    scene=context.scene,
                )
            )
            context = after_own_reply(decision, said.text, reply)
            try:
                said = talk.send(Response(reply.text, reply.rows, step.record if step else None))
            except StopIteration:
                said = None
        return Dialogue(id=name, turns=tuple(turns)), speaker

    def _verified(self, command: c.Command, scene: Scene, speaker: Speaker) -> c.Command:
        """`command` as the rules would leave it if they understood all that the user meant."""
        match command:
            case c.Set(slot, str(said), domain=str(domain)):
                if slot in self._schema.domains[domain].booking_slots:
                    return c.Give(slot, said, (speaker.meant[slot],), domain=domain)
                return replace(command, words="")
            case c.Affirm() if scene.question in ("confirm", "cancel"):
                return c.Consent()
        return command
