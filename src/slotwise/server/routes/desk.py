"""The desk's view of conversations: finding them, reading one whole, and how the days went."""

from datetime import date, datetime
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from slotwise.booking.period import Clock
from slotwise.conversations.events import Event, Summary
from slotwise.conversations.finding import Finder, Wanted, shown_marks, silent_before
from slotwise.conversations.marks import Filing, Mark, names_of
from slotwise.core.schema import Schema
from slotwise.server.bodies import Name, WrittenState, problems
from slotwise.server.overview import Overview, Wish, overview, wish_of
from slotwise.server.schema_additions import slots_with_synonyms
from slotwise.server.service import Served, Service
from slotwise.server.visitor_view import Opening, Said, opening, said
from slotwise.tables.lexicon import Lexicon, Lexicons

router = APIRouter(prefix="/v1/desk", tags=["Desk"], responses=problems(404))

_MOST_VALUES = 200
_WARNINGS = "Of files that have changed, and are not in service as they stand."


class DomainOutline(BaseModel):
    label: str
    is_bookable: bool
    comparisons: dict[str, str] = Field(description="How each slot compares a plain value.")
    values: dict[str, list[str]] = Field(description="Of the slots that take synonyms.")
    name_slot: str | None


class Desk(BaseModel):
    opening: Opening
    today: date
    project: str | None = Field(description="Where answers, synonyms and tests are saved.")
    is_teaching: bool
    domains: dict[str, DomainOutline]
    warnings: list[str] = Field(description=_WARNINGS)


class Found(BaseModel):
    id: str
    turns: int
    opening: str | None
    updated: datetime
    marks: list[str]


class DeskTurn(BaseModel):
    number: int
    key: str | None = Field(description="The Idempotency-Key that the message came with.")
    user: str
    said: Said
    state: WrittenState
    is_after_restart: bool
    mark: str | None
    wish: Wish | None
    trace: dict[str, Any] = Field(description="For people to read; its keys may change.")


class Transcript(BaseModel):
    id: str
    updated: datetime
    marks: list[str]
    turns: list[DeskTurn]
    warnings: list[str] = Field(description=_WARNINGS)


@router.get("")
async def read_the_desk(service: Served) -> Desk:
    return await service.run(_desk, service)


@router.get("/overview")
async def read_the_overview(
    service: Served, days: Annotated[int, Query(ge=1, le=90)] = 7
) -> Overview:
    """Each day's counts, and the commonest unanswered questions and unmatched wishes."""
    responder = service.tables.staff.responder
    return await service.run(overview, Finder(service.database), responder, days)


@router.get("/conversations")
async def find_conversations(
    service: Served,
    search: Annotated[str, Query(max_length=200, description="Words said, or an id.")] = "",
    mark: Wanted | None = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    offset: Annotated[int, Query(ge=0, le=100_000)] = 0,
) -> list[Found]:
    """The latest first."""

    def work() -> list[Found]:
        uids = Finder(service.database).find(search, mark, limit, offset)
        summaries = service.store.summaries_of(uids)
        return [Found.model_validate(vars(one) | {"marks": _marks(one)}) for one in summaries]

    return await service.run(work)


@router.post("/conversations/{id:path}/handled", status_code=204)
async def mark_as_handled(name: Name, service: Served) -> None:
    """It needs no attention until something else goes wrong in it."""
    await service.run(Finder(service.database).file, name, Filing(Mark.HANDLED))


@router.get("/conversations/{id:path}")
async def read_a_transcript(name: Name, service: Served) -> Transcript:
    """Each turn as its user saw it, with its mark and trace."""
    return await service.run(_transcript, service, name)


def _desk(service: Service) -> Desk:
    definition, lexicons = service.tables.definition, service.tables.staff.responder.lexicons
    return Desk(
        opening=opening(definition.schema, lexicons),
        today=Clock(definition.schema.timezone).wall().date(),
        project=definition.project and str(definition.project.path),
        is_teaching=service.settings.teach is not None,
        domains={name: _outline(lexicon) for name, lexicon in lexicons.items()},
        warnings=_warnings(service),
    )


def _warnings(service: Service) -> list[str]:
    tables = service.tables
    faults = filter(None, [tables.schema_fault, *tables.faults.values()])
    kept = (f"{one.rstrip('.')}. The last good version stays in service." for one in faults)
    return [*kept, *tables.warnings.values()]


def _outline(lexicon: Lexicon) -> DomainOutline:
    domain = lexicon.domain
    return DomainOutline(
        label=lexicon.label,
        is_bookable=bool(domain.booking_slots),
        comparisons={name: slot.comparison for name, slot in domain.visible.items()},
        values={
            slot: list(islice(lexicon.values(slot), _MOST_VALUES))
            for slot in slots_with_synonyms(lexicon)
        },
        name_slot=domain.name_slot,
    )


def _marks(summary: Summary) -> list[str]:
    return shown_marks(summary.marks, summary.updated < silent_before())


def _transcript(service: Service, name: str) -> Transcript:
    summary, responder = service.store.summary(name), service.tables.staff.responder
    events = service.store.turns(summary.uid)
    schema, lexicons = responder.recipe.schema, responder.lexicons
    turns = [
        _turn(event, before is not None and before.kind == "restart", schema, lexicons)
        for before, event in zip([None, *events], events, strict=False)
        if event.kind == "message"
    ]
    shown = {"marks": _marks(summary), "turns": turns, "warnings": _warnings(service)}
    return Transcript.model_validate(vars(summary) | shown)


def _turn(event: Event, is_after_restart: bool, schema: Schema, lexicons: Lexicons) -> DeskTurn:
    reply, unmatched = event.result["reply"], event.result.get("unmatched")
    told = ("intent", "domain", "matches", "booking", "template", "fallback", "ms")
    return DeskTurn(
        number=event.number,
        key=event.idempotency_key,
        user=event.request["text"],
        said=said(reply, schema),
        state=reply["state"],
        is_after_restart=is_after_restart,
        mark=next(iter(names_of(event.mark)), None),
        wish=unmatched and wish_of(unmatched, lexicons),
        trace={name: reply[name] for name in told} | event.result["trace"],
    )
