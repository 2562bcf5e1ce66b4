"""For whatever supervises the server. These skip the queue, so they answer under any load."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from slotwise.server.service import Served

router = APIRouter(tags=["Operations"])


class Health(BaseModel):
    status: str = "ok"


class Readiness(Health):
    table_faults: dict[str, str] = Field(
        description="Domain → why its changed file was refused. The old rows are in service."
    )
    schema_fault: str | None = Field(
        description="Why the edited assistant.yaml was refused. The old one is in service."
    )


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> Health:
    """The process is alive."""
    return Health()


@router.head("/ready", include_in_schema=False)
@router.get("/ready")
def readiness(service: Served) -> Readiness:
    """503 while the store cannot be reached."""
    service.store.summaries(limit=1)
    return Readiness(table_faults=service.tables.faults, schema_fault=service.tables.schema_fault)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(service: Served) -> Response:
    """In Prometheus's text format."""
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)
