"""The routes that clients of Rasa's REST channel call. Like Rasa's, they ignore unknown keys."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from slotwise.assistant.parsing import parse
from slotwise.conversations.events import Json
from slotwise.server.bodies import NAME_RULES, Body, IdempotencyKey, RasaParse, Text, problems
from slotwise.server.service import Served

router = APIRouter(tags=["Rasa"], responses=problems(409))

_RESTARTS = ("/restart", "/session_start")


class _Lenient(Body):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


class RasaMessage(_Lenient):
    sender: Annotated[str, Field(**NAME_RULES)] | None = Field(
        None, description="The conversation's id; `default` if left out."
    )
    message: Text


class RasaText(_Lenient):
    text: Text


class RasaReply(BaseModel):
    recipient_id: str
    text: str


@router.post("/webhooks/rest/webhook", response_model=list[RasaReply])
async def rest_channel(
    body: RasaMessage,
    service: Served,
    key: IdempotencyKey = None,
    stream: Annotated[bool, Query(include_in_schema=False)] = False,
) -> list[RasaReply] | Response:
    """`/restart` and `/session_start` start the conversation afresh, and get no reply."""
    sender, replies = body.sender or "default", []
    if body.message.strip() in _RESTARTS:
        await service.run(service.keeper.restart, sender, key)
    else:
        reply = await service.run(service.keeper.send, sender, body.message, key)
        replies.append(RasaReply(recipient_id=sender, text=reply["text"]))
    if stream:
        lines = "".join(one.model_dump_json() + "\n" for one in replies)
        return Response(lines, media_type="text/event-stream")
    return replies


@router.get("/webhooks/rest/", include_in_schema=False)
@router.get("/webhooks/rest", include_in_schema=False)
async def rest_channel_health() -> Json:
    return {"status": "ok"}


@router.post("/model/parse", response_model=RasaParse)
async def rasa_parse(body: RasaText, service: Served) -> Json:
    """The intent's name is null if the model was trained on no intents."""
    return await service.run(parse, service.tables.staff.responder, body.text)
