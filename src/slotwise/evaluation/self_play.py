"""Simulated users with goals talk to the live assistant, in wordings kept out of training.

A conversation succeeds if the user got all that they came for: a row that meets their
constraints, its true facts, and the booking stored just as they meant it. Users say a thing at
most twice. This measures the assistant against a program, and is no evidence about people.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from slotwise.assistant.reply import Reply
from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.evaluation.accuracy import percent
from slotwise.progress import progress_bar
from slotwise.simulation.phrasebook import Said
from slotwise.simulation.speaker import Response, Speaker
from slotwise.simulation.user import Users

_USERS_AT_ONCE = 64


@dataclass
class Game:
    speaker: Speaker
    form: Form
    context: Context = field(default_factory=Context)
    turns: list[tuple[Said, Reply]] = field(default_factory=list)


def self_play(
    responder: Responder, users: int, seed: str, progress: bool = False
) -> dict[str, Any]:
    games = []
    with progress_bar("Self-play", users, progress) as bar:
        for game in play(responder, users, seed):
            games.append(game)
            bar.advance()
    speakers = [game.speaker for game in games]
    replies = [reply for game in games for _, reply in game.turns]
    return {
        "simulated": True,
        "task_success": round(percent([not one.failure for one in speakers]), 2),
        "first_try": round(percent([not (one.failure or one.repeats) for one in speakers]), 2),
        "mean_turns": round(len(replies) / users, 2),
        "fallback": round(percent([reply.fallback for reply in replies]), 2),
        "failures": dict(Counter(one.failure for one in speakers if one.failure).most_common()),
        "dialogues": users,
        "turns": len(replies),
    }


def play(responder: Responder, users: int, seed: str) -> Iterator[Game]:
    schema, crowd = responder.recipe.schema, Users(responder.lexicons, held_out=True)
    for first in range(0, users, _USERS_AT_ONCE):
        names = [f"self-play-{seed}-{n}" for n in range(first, min(first + _USERS_AT_ONCE, users))]
        games = [
            Game(
                Speaker(Random(name)),
                rehearsal(schema, responder.tables, name),
            )
            for name in names
        ]
        yield from _play_together(responder, crowd, games)


def _play_together(responder: Responder, crowd: Users, games: Sequence[Game]) -> Iterator[Game]:
    talks = [(game, crowd.talk(game.speaker)) for game in games]
    active = [(game, talk, next(talk)) for game, talk in talks]
    while active:
        messages = [
            Message(game.context, said.text, str(len(game.turns)), game.form)
            for game, _, said in active
        ]
        going = []
        for (game, talk, said), result in zip(active, responder.respond(messages), strict=True):
            reply, game.context = result.reply, result.context()
            game.turns.append((said, reply))
            try:
                response = Response(reply.text, reply.rows, reply.booking)
                going.append((game, talk, talk.send(response)))
            except StopIteration:
                yield game
        active = going
