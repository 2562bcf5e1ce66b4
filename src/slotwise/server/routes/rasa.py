"""The routes that clients of Rasa's REST channel call. Like Rasa's, they ignore unknown keys."""

import hashlib
import re
import uuid
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from slotwise.conversations.events import Json
from slotwise.replying.compose import greeting
from slotwise.server.bodies import NAME_RULES, Body, IdempotencyKey, RasaParse, Text, problems
from slotwise.server.queueing import VISITOR_ADDRESS
from slotwise.server.service import Served

channel = APIRouter(prefix="/webhooks/rest", tags=["Rasa"], responses=problems(409))
"""Open to visitors under `--public`."""
router = APIRouter(tags=["Rasa"], responses=problems(409))

_RESTARTS = ("/restart", "/session_start")
_OPENINGS = ("/greet", "/get_started", "/start")  # what widgets send when they are opened
# As a UUID or a session's id does: a long run in which letters and digits keep changing places.
_LOOKS_RANDOM = re.compile(r"(?=(?:.*?[a-z]\d){3})[\w-]{20,}", re.ASCII | re.IGNORECASE)


class _Lenient(Body):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


class RasaMessage(_Lenient):
    sender: Annotated[str, Field(**NAME_RULES)] | Literal[""] | None = Field(
        None, description="Names the conversation. Without it, the reply names a new one."
    )
    message: Text


class RasaText(_Lenient):
    text: Text


class RasaButton(BaseModel):
    title: str
    payload: str


class RasaReply(BaseModel):
    recipient_id: str
    text: str | None = None
    buttons: list[RasaButton] | None = None
    image: str | None = None


@channel.post("/webhook", response_model=list[RasaReply], response_model_exclude_none=True)
async def rest_channel(
    body: RasaMessage,
    request: Request,
    service: Served,
    key: IdempotencyKey = None,
    stream: Annotated[bool, Query(include_in_schema=False)] = False,
) -> list[RasaReply] | Response:
    """`/restart` and `/session_start` start the conversation afresh, and get no reply."""
    sender, address, replies = body.sender or uuid.uuid4().hex, VISITOR_ADDRESS.get(), []
    name = sender if address is None else _visitors_conversation(sender, address, request)
    if body.message.strip() in _RESTARTS:
        await service.run(service.keeper.restart, name, key)
    elif body.message.strip() in _OPENINGS:
        opening = await service.run(greeting, service.tables.staff.responder.lexicons)
        replies = _messages(sender, {"text": opening.text})
    else:
        reply = await service.run(service.keeper.send, name, body.message, key, address=address)
        replies = _messages(sender, reply)
    if stream:
        lines = "".join(one.model_dump_json(exclude_none=True) + "\n" for one in replies)
        return Response(lines, media_type="text/event-stream")
    return replies


@channel.get("/", include_in_schema=False)
@channel.get("", include_in_schema=False)
async def rest_channel_health() -> Json:
    return {"status": "ok"}


@router.post("/model/parse", response_model=RasaParse, response_model_exclude_unset=True)
async def rasa_parse(body: RasaText, service: Served) -> Json:
    """The intent's name is null if the assistant has no labelled intents."""
    return await service.run(service.parse, body.text, as_rasa=True)


def _visitors_conversation(sender: str, address: str, request: Request) -> str:
    """A name that no sender of the owner's has, and no visitor of the chat page.

    Many widgets call everybody "user". Such a sender is no secret, and holds for one browser at
    one address. A random one is its own proof, and so survives a change of network.
    """
    parts = [sender]
    if not _LOOKS_RANDOM.fullmatch(sender):
        parts += [address, request.headers.get("user-agent", "")]
    digest = hashlib.sha256("\n".join(parts).encode()).hexdigest()
    return f"visitor-widget-{digest[:32]}"


def _messages(recipient: str, reply: Json) -> list[RasaReply]:
    """As Rasa sends them: the text with its buttons, and then each picture by itself."""
    buttons = [RasaButton(title=one, payload=one) for one in reply.get("suggestions", ())]
    pictures = dict.fromkeys(card["picture"] or "" for card in reply.get("cards", ()))
    return [
        RasaReply(recipient_id=recipient, text=reply["text"], buttons=buttons or None),
        *(
            RasaReply(recipient_id=recipient, image=one)
            for one in pictures
            if one.lower().startswith(("http://", "https://"))
        ),
    ]
