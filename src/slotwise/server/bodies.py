"""What several routes take and give, as OpenAPI shows it."""

import json
from typing import Annotated, Any

from fastapi import Header, Path
from pydantic import BaseModel, ConfigDict, Field, model_validator

from slotwise.assistant.conversation import MOST_CHARACTERS
from slotwise.core.dialogue import WrittenValue

NAME_RULES: dict[str, Any] = {"max_length": 255, "pattern": r"^[^\x00-\x1f\x7f-\x9f]+$"}

Name = Annotated[str, Path(alias="id", description="Any text that you choose.", **NAME_RULES)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="A retry with the same key gets the first answer, and changes nothing.",
        **NAME_RULES,
    ),
]
Text = Annotated[str, Field(max_length=MOST_CHARACTERS, examples=["Anything cheap in the north?"])]
WrittenState = dict[str, dict[str, WrittenValue]]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _whole_characters(cls, data: Any) -> Any:
        """A client that cuts an emoji in two sends half a surrogate pair, which nothing stores."""
        if not isinstance(data, dict):
            return data
        try:
            return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        except RecursionError:
            raise ValueError("it is nested too deeply") from None


class Utterance(Body):
    text: Text


class Problem(BaseModel):
    detail: str


class RankedIntent(BaseModel):
    name: str | None
    confidence: float


class Entity(BaseModel):
    start: int
    end: int
    value: str
    entity: str = Field(description="The slot, or in /model/parse its entity in Rasa.")
    role: str | None = None


class RasaParse(BaseModel):
    text: str
    intent: RankedIntent
    intent_ranking: list[RankedIntent]
    entities: list[Entity]


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    meanings = {
        400: "The body cannot be read.",
        401: "The owner's key is missing or wrong.",
        403: "The origin or the host is refused.",
        404: "There is no such thing.",
        409: "The conversation, as it stands, does not allow it.",
        413: "The body is too large.",
        422: "The request is not valid.",
        429: "Over the rate, or the queue is full. See Retry-After.",
        503: "A database cannot be used just now.",
    }
    return {status: {"model": Problem, "description": meanings[status]} for status in statuses}
