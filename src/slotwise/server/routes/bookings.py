"""The owner's API for bookings, and for the times that are blocked."""

from datetime import date, datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Path, Query
from pydantic import BaseModel, Field

from slotwise.booking.diary import Diary
from slotwise.booking.export import as_record
from slotwise.booking.period import Clock
from slotwise.booking.record import Block, Booking
from slotwise.booking.references import as_reference
from slotwise.booking.store import Store
from slotwise.conversations.events import Conflict
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import Schema
from slotwise.server.bodies import NAME_RULES, Body, problems
from slotwise.server.service import Served, Service
from slotwise.server.visitor_view import detail_lines
from slotwise.storage.database import StoreError

router = APIRouter(prefix="/v1", tags=["Bookings"], responses=problems(404, 409))

_DURING = 'A day or a range, as in "today" or "2027-03-10..2027-03-14".'
Filter = Annotated[str | None, Query(**NAME_RULES)]
During = Annotated[str | None, Query(description=_DURING, **NAME_RULES)]


class BookingRecord(BaseModel):
    reference: str
    status: str
    domain: str
    item: str | None
    item_id: str | None
    quantity: int
    party: int | None
    details: dict[str, str]
    starts: str | None = Field(description="With `ends`, on the owner's clock.")
    ends: str | None
    total: str | None
    total_text: str | None
    created: datetime
    day: date = Field(description="On which it starts, or else was made.")
    facts: list[list[str]] = Field(description="`details` as people read them: label and value.")


class NewBlock(Body):
    during: str = Field(description=_DURING, **NAME_RULES)
    row: str | None = Field(None, description="Every row, if left out.", **NAME_RULES)
    domain: str | None = Field(None, description="Every domain, if left out.", **NAME_RULES)
    reason: str | None = Field(None, description="For the owner alone.", **NAME_RULES)


class BlockRecord(BaseModel):
    id: int
    domain: str
    item: str | None
    starts: str
    ends: str
    reason: str | None


class Blocked(BaseModel):
    blocks: list[BlockRecord]
    clashes: list[BookingRecord] = Field(description="They stand until they are cancelled.")


@router.get("/bookings")
async def find_bookings(
    service: Served,
    during: During = None,
    search: Filter = None,
    row: Filter = None,
    domain: Filter = None,
    status: Literal["confirmed", "pending", "cancelled", "refused"] | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
) -> list[BookingRecord]:
    """In the order of starting with `during`, and otherwise the last made first."""

    def work() -> list[BookingRecord]:
        diary = _diary(service)
        period = diary.span(during) if during else None
        found = diary.find(
            during=period,
            row=row,
            domain=domain,
            status=status,
            search=search,
            latest_first=True,
            most=offset + limit,
        )
        return [_record(one, service) for one in found[offset:]]

    return await service.run(work)


@router.post("/bookings/{reference}/cancel")
async def cancel_a_booking(
    reference: Annotated[str, Path(**NAME_RULES)], service: Served
) -> BookingRecord:
    """Its webhook or function is told first, and may refuse. Cancelling twice does no harm."""

    def work() -> BookingRecord:
        if Store(service.database).get(as_reference(reference) or reference) is None:
            raise HTTPException(404, f"there is no booking with the reference {reference!r}")
        try:
            return _record(_diary(service).cancel(reference), service)
        except StoreError:
            raise
        except SlotwiseError as refusal:
            raise Conflict(str(refusal)) from refusal

    return await service.run(work)


@router.get("/blocks")
async def list_blocks(service: Served) -> list[BlockRecord]:
    """Those that are not over yet."""
    return await service.run(lambda: [_block(one) for one in _diary(service).blocks()])


@router.post("/blocks", status_code=201)
async def block_a_time(body: NewBlock, service: Served) -> Blocked:
    """Stops new bookings in it. Without a row, there is one block for each domain."""

    def work() -> Blocked:
        diary = _diary(service)
        period = diary.span(body.during)
        blocks = diary.block(period, row=body.row, domain=body.domain, reason=body.reason)
        clashes = [_record(one, service) for one in diary.clashes(blocks)]
        return Blocked(blocks=[_block(one) for one in blocks], clashes=clashes)

    return await service.run(work)


@router.delete("/blocks/{number}", status_code=204)
async def lift_a_block(number: Annotated[int, Path(ge=1, lt=2**31)], service: Served) -> None:
    if not await service.run(Store(service.database).unblock, number):
        raise HTTPException(404, f"there is no block {number}")


def _schema(service: Service) -> Schema:
    return service.tables.staff.responder.recipe.schema


def _diary(service: Service) -> Diary:
    responder = service.tables.staff.responder
    return Diary(responder.recipe.schema, responder.tables, Store(service.database))


def _record(booking: Booking, service: Service) -> BookingRecord:
    schema = _schema(service)
    made = Clock(schema.timezone, lambda: datetime.fromtimestamp(booking.created).astimezone())
    shown: dict[str, Any] = {
        "day": (booking.starts or made.wall()).date(),
        "facts": detail_lines(schema, booking.domain, booking.details),
    }
    return BookingRecord.model_validate(as_record(booking) | shown)


def _block(block: Block) -> BlockRecord:
    times = {end: getattr(block, end).isoformat(timespec="minutes") for end in ("starts", "ends")}
    return BlockRecord.model_validate(vars(block) | times)
