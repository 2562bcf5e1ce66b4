"""What the desk adds to the project in one step: a fixed answer, a synonym or a test."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field, StringConstraints

from slotwise.assistant.conversation import MOST_CHARACTERS
from slotwise.conversations.events import Conflict
from slotwise.core.errors import ProjectError
from slotwise.server.bodies import Body, Name, problems
from slotwise.server.saved_copies import Copy, SavedTest, delete_copies, find_copies, save_as_test
from slotwise.server.schema_additions import add_answer, add_synonym
from slotwise.server.service import Result, Served, Service

router = APIRouter(prefix="/v1/desk", tags=["Desk"], responses=problems(404, 409))

Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_CHARACTERS)
]


class NewAnswer(Body):
    questions: list[Words] = Field(min_length=1, max_length=100)
    text: Words


class NewSynonym(Body):
    domain: str
    slot: str
    value: Words
    word: Words


class Added(BaseModel):
    name: str = Field(description="Of the answer, or the value in the table's spelling.")


@router.post("/answers", status_code=201)
async def add_a_fixed_answer(body: NewAnswer, service: Served) -> Added:
    """It is written to `assistant.yaml`, and the next message can get it."""
    return await _in_schema(service, lambda folder: add_answer(folder, body.questions, body.text))


@router.post("/synonyms", status_code=201)
async def add_a_synonym(body: NewSynonym, service: Served) -> Added:
    """It is written to `assistant.yaml`, and the next message can use it."""
    lexicons = service.tables.staff.responder.lexicons
    return await _in_schema(service, lambda folder: add_synonym(folder, lexicons, **dict(body)))


@router.post("/conversations/{id:path}/test", status_code=201)
async def save_a_conversation_as_a_test(name: Name, service: Served) -> SavedTest:
    """Writes a file for `slotwise test`, and plays it once."""
    return await _in_folder(service, lambda folder: save_as_test(service, folder, name))


@router.get("/copies/{id:path}")
async def list_a_conversations_copies(name: Name, service: Served) -> list[Copy]:
    """The project's dialogues and tests that were saved from it."""
    return await _in_folder(service, lambda folder: find_copies(service, folder, name))


@router.delete("/copies/{id:path}", status_code=204)
async def delete_a_conversations_copies(name: Name, service: Served) -> None:
    """The stored conversation stays."""
    await _in_folder(service, lambda folder: delete_copies(service, folder, name))


async def _in_schema(service: Service, add: Callable[[Path], str]) -> Added:
    def work(folder: Path) -> Added:
        name = add(folder)
        if fault := service.tables.reload_schema_now():
            raise Conflict(f"it is saved, and will work once this is mended: {fault}")
        return Added(name=name)

    return await _in_folder(service, work)


async def _in_folder(service: Service, work: Callable[[Path], Result]) -> Result:
    if (project := service.tables.definition.project) is None:
        raise Conflict(
            "this is kept in a project, and none is being served. Serve a project, which "
            "`slotwise init` makes from a table, or give a model its own with --project"
        )
    try:
        return await service.run(work, project.path)
    except ProjectError as error:
        raise HTTPException(422, str(error)) from error
    except OSError as error:
        raise Conflict(f"{project.path} cannot be written to: {error.strerror}") from error
