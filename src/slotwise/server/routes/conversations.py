"""The owner's API for conversations."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from slotwise.conversations.dialogues import stored_dialogues
from slotwise.conversations.events import Event, Json
from slotwise.project.dialogue_files import as_line
from slotwise.server.bodies import (
    IdempotencyKey,
    Name,
    RankedIntent,
    RasaParse,
    Utterance,
    WrittenState,
    problems,
)
from slotwise.server.service import Served, Service

router = APIRouter(prefix="/v1", tags=["Conversations"], responses=problems(404, 409))

_MOST = 1_000_000_000


class Reply(BaseModel):
    text: str
    state: WrittenState
    intent: str | None
    domain: str | None
    matches: int | None = Field(description="Up to 1,000; null if no table was asked.")
    rows: list[dict[str, str]] = Field(description="The rows that the reply speaks of.")
    booking: dict[str, Any] | None
    template: str
    fallback: bool = Field(description="Whether a plain sentence stood in for the model's.")
    ms: float
    intent_ranking: list[RankedIntent] = []
    cards: list[dict[str, Any]] = Field([], description="For each row: its name, facts and links.")
    suggestions: list[str] = Field([], description="Short things that the user might say next.")


class StoredTurn(BaseModel):
    number: int = Field(description="Rises with each turn, and may skip.")
    created: datetime
    user: str
    reply: Reply
    trace: dict[str, Any] = Field(description="For people to read; its keys may change.")


class Conversation(BaseModel):
    id: str
    state: WrittenState
    turns: list[StoredTurn]


class Summary(BaseModel):
    id: str
    turns: int
    opening: str | None
    created: datetime
    updated: datetime


class Parse(RasaParse):
    state: WrittenState
    domain: str | None
    requests: list[str]
    action: str | None


@router.post(
    "/conversations/{id:path}/messages", response_model=Reply, response_model_exclude_unset=True
)
async def send_a_message(
    name: Name, body: Utterance, service: Served, key: IdempotencyKey = None
) -> Json:
    """The first message starts the conversation. The turn is stored before its reply leaves."""
    return await service.run(service.keeper.send, name, body.text, key)


@router.post(
    "/conversations/{id:path}/undo", response_model=Conversation, response_model_exclude_unset=True
)
async def undo_the_last_turn(name: Name, service: Served, key: IdempotencyKey = None) -> Json:
    """409 if there is none, or if it made, changed or cancelled a booking."""
    await service.run(service.keeper.undo, name, key)
    return await service.run(_conversation, service, name, None)


@router.get("/conversations", response_model=list[Summary])
async def list_conversations(
    service: Served,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    offset: Annotated[int, Query(ge=0, le=_MOST)] = 0,
) -> list[Json]:
    """The latest first."""
    return [vars(one) for one in await service.run(service.store.summaries, limit, offset)]


@router.get(
    "/conversations/{id:path}", response_model=Conversation, response_model_exclude_unset=True
)
async def read_a_conversation(
    name: Name,
    service: Served,
    last: Annotated[int | None, Query(ge=1, le=_MOST, description="Only so many turns.")] = None,
) -> Json:
    return await service.run(_conversation, service, name, last)


@router.delete("/conversations/{id:path}", status_code=204)
async def delete_a_conversation(name: Name, service: Served) -> None:
    """Its turns are erased. Its bookings stand."""
    await service.run(service.store.delete, name)


@router.get(
    "/dialogues", response_class=Response, responses={200: {"content": {"application/jsonl": {}}}}
)
async def export_conversations(service: Served) -> Response:
    """Every stored conversation in a project's dialogue format, one a line."""
    lines: Iterator[str] = map(as_line, stored_dialogues(service.store, service.learnt))
    return Response(await service.run("".join, lines), media_type="application/jsonl")


@router.post("/parse", response_model=Parse, response_model_exclude_unset=True)
async def parse_an_utterance(body: Utterance, service: Served) -> Json:
    """What the text says by itself. Nothing is stored or booked."""
    return await service.run(service.parse, body.text)


def _conversation(service: Service, name: str, last: int | None) -> Json:
    uid = service.store.summary(name).uid
    turns = [_turn(one) for one in service.store.turns(uid, last) if one.kind == "message"]
    return {"id": name, "state": service.keeper.state(uid), "turns": turns}


def _turn(event: Event) -> Json:
    return {"number": event.number, "created": event.created, "user": event.request["text"]} | {
        part: event.result[part] for part in ("reply", "trace")
    }
