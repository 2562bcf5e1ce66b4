"""What a visitor's page shows: its look and opening, and of each reply no more than is for them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field

from slotwise.booking.display import shown
from slotwise.booking.period import WHEN
from slotwise.core.schema import Schema
from slotwise.core.text import listing
from slotwise.dialogue.talk import contact
from slotwise.english.words import plural
from slotwise.replying.compose import greeting
from slotwise.replying.sentences import say
from slotwise.tables.lexicon import Lexicons

_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)
_MOST_SUGGESTIONS = 5
_QUESTIONS_SUGGESTED = 2
_MOST_NOUNS_IN_A_TITLE = 3

Stage = Literal["confirm", "confirm cancel", "booked", "amended", "cancelled"]


class Card(BaseModel):
    name: str | None
    facts: dict[str, str]
    picture: str | None = Field(description="With `link`, only ever an http or https address.")
    link: str | None


class BookingSummary(BaseModel):
    status: Stage
    reference: str | None
    item: str
    when: str
    facts: list[Sequence[str]]
    """Each a label and its value."""


class Said(BaseModel):
    text: str
    cards: list[Card] = []
    suggestions: list[str] = []
    booking: BookingSummary | None = Field(None, description="A read-back, or what came of one.")


class Opening(Said):
    title: str
    colour: str
    contact: str | None


def opening(schema: Schema, lexicons: Lexicons) -> Opening:
    hello, reach = greeting(lexicons), contact(schema)
    tables = [one for one in lexicons.values() if one.table is not None]
    browsing = [say(schema, "suggest_list")] if len(lexicons) == len(tables) == 1 else []
    questions = [one.questions[0] for one in schema.answers.values() if one.text != reach]
    *finding, last = hello.suggestions or [say(schema, "suggest_help")]
    first = list(dict.fromkeys([*finding, *browsing, *questions[:_QUESTIONS_SUGGESTED]]))
    return Opening(
        text=hello.text,
        suggestions=[*first[: _MOST_SUGGESTIONS - 1], last],
        title=title_of(schema),
        colour=schema.chat.colour,
        contact=reach or None,
    )


def title_of(schema: Schema) -> str:
    nouns = [plural(schema.domain_label(name)) for name in schema.domains]
    is_short = 0 < len(nouns) <= _MOST_NOUNS_IN_A_TITLE
    return schema.chat.title or (_capital(listing(nouns)) if is_short else "Ask us")


def said(reply: Mapping[str, Any], schema: Schema) -> Said:
    """`reply` is as stored, perhaps by a release that had no cards."""
    cards = [
        Card(
            name=card["name"],
            facts=card["facts"],
            picture=_web_address(card["picture"]),
            link=_web_address(card["link"]),
        )
        for card in reply.get("cards", ())
    ]
    booking = reply["booking"] and _summary(reply["booking"], schema)
    return Said(
        text=reply["text"], cards=cards, suggestions=reply.get("suggestions", []), booking=booking
    )


def detail_lines(schema: Schema, name: str, details: Mapping[str, str]) -> list[tuple[str, str]]:
    """A booking's details as people read them, in the order of asking."""
    domain = schema.domains.get(name)
    slots = domain.details if domain else {}
    known = [
        (_capital(domain.slot_label(slot)), shown(schema, kind, details[slot]))
        for slot, kind in slots.items()
        if domain and slot in details
    ]
    return known + [(_capital(slot), text) for slot, text in details.items() if slot not in slots]


def _summary(record: Mapping[str, Any], schema: Schema) -> BookingSummary | None:
    name, details = record["domain"], record["details"]
    if record["status"] not in get_args(Stage) or name not in schema.domains:
        return None
    item = record["item"] or _capital(schema.domain_label(name))
    slots = schema.domains[name].booking_slots
    times = {s: text for s, text in details.items() if s in slots and slots[s].type in WHEN}
    total = [("Total", record["total_text"])] if record.get("total_text") else []
    return BookingSummary(
        status=record["status"],
        reference=record["reference"],
        item=f"{record['quantity']} × {item}" if record.get("quantity") else item,
        when=", ".join(text for _, text in detail_lines(schema, name, times)),
        facts=[*detail_lines(schema, name, details), *total],
    )


def _web_address(cell: str | None) -> str | None:
    address = (cell or "").strip().replace(" ", "%20")
    return address if _WEB_ADDRESS.fullmatch(address) else None


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
