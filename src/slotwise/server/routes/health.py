"""For whatever supervises the server. These skip the queue, so they answer under any load."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from slotwise.server.service import Served
from slotwise.tables.connecting import TableUnavailable
from slotwise.tables.live import LiveTable

router = APIRouter(tags=["Operations"])


class Health(BaseModel):
    status: str = "ok"


class Readiness(Health):
    table_faults: dict[str, str] = Field(
        description="Domain → why its changed file was refused. The old rows are in service."
    )
    table_warnings: dict[str, str] = Field(
        description="Domain → what is odd about its table, such as that it lost most of its rows."
    )
    schema_fault: str | None = Field(
        description="Why the edited assistant.yaml was refused. The old one is in service."
    )
    emails_waiting: int = Field(description="Emails to the owner that are not sent yet.")
    email_fault: str | None = Field(description="Why the last try to send one failed.")


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> Health:
    """The process is alive."""
    return Health()


@router.head("/ready", include_in_schema=False)
@router.get("/ready")
def readiness(service: Served) -> Readiness:
    """503 while the store is out of reach, deleted or full, or a live table is out of reach."""
    service.database.probe()
    served = service.tables
    for name, table in served.staff.responder.tables.items():
        try:
            if isinstance(table, LiveTable):
                table.probe()
        except TableUnavailable as error:
            raise TableUnavailable(f"the table of {name}: {error}") from error
    return Readiness(
        table_faults=served.faults,
        table_warnings=served.warnings,
        schema_fault=served.schema_fault,
        emails_waiting=service.mailer.outbox.waiting(),
        email_fault=service.mailer.fault,
    )


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(service: Served) -> Response:
    """In Prometheus's text format."""
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)
