"""The chat page's own routes, and all that `--public` opens. They give no state or trace."""

import hashlib
import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request
from pydantic import BaseModel, Field

from slotwise.server.bodies import IdempotencyKey, Utterance, problems
from slotwise.server.rates import client_of
from slotwise.server.service import Served, Service
from slotwise.server.visitor_view import Opening, Said, opening, said

router = APIRouter(prefix="/chat", tags=["Visitors"], responses=problems(404, 409))

_TURNS_SHOWN = 200


class Visitor(BaseModel):
    token: str


class Exchange(Said):
    user: str
    key: str | None = Field(description="The Idempotency-Key that the message came with.")


def _name_for(token: str) -> str:
    """The store holds only a digest, so reading it gives nobody a visitor's token."""
    return f"visitor-{hashlib.sha256(token.encode()).hexdigest()[:32]}"


async def _visitor(token: Annotated[str, Header(alias="Visitor-Token")]) -> str:
    return _name_for(token)


OwnName = Annotated[str, Depends(_visitor)]


@router.get("/greeting")
async def read_the_greeting(service: Served) -> Opening:
    """What a page opens with. It is no turn."""
    responder = service.tables.staff.responder
    return await service.run(opening, responder.recipe.schema, responder.lexicons)


@router.post("/visitors", status_code=201)
async def start_a_visit(service: Served) -> Visitor:
    """The token is the only way into the new conversation."""
    token = secrets.token_urlsafe(32)
    await service.run(service.store.create, _name_for(token))
    return Visitor(token=token)


@router.post("/messages")
async def send_as_a_visitor(
    name: OwnName, body: Utterance, request: Request, service: Served, key: IdempotencyKey = None
) -> Said:
    is_anonymous = not request.state.is_owner
    address = client_of(request.client.host) if request.client and is_anonymous else None
    send = service.keeper.send
    reply = await service.run(send, name, body.text, key, may_create=False, address=address)
    return said(reply, service.tables.definition.schema)


@router.get("/messages")
async def read_as_a_visitor(name: OwnName, service: Served) -> list[Exchange]:
    return await service.run(_exchanges, service, name)


def _exchanges(service: Service, name: str) -> list[Exchange]:
    turns = service.store.turns(service.store.summary(name).uid, _TURNS_SHOWN)
    return [
        Exchange(
            user=one.request["text"],
            key=one.idempotency_key,
            **dict(said(one.result["reply"], service.tables.definition.schema)),
        )
        for one in turns
        if one.kind == "message"
    ]
