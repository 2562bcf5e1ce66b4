"""Correcting turns, in a stored conversation or in the project's own dialogues."""

from collections.abc import Callable
from itertools import islice
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field

from slotwise.conversations.corrections import Correction, checked, corrected
from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.project.dialogue_edits import (
    NoDialogue,
    delete_dialogue,
    dialogues_holding,
    find_dialogue,
    save_dialogue,
)
from slotwise.project.folder import Project, split_path
from slotwise.server.bodies import Body, Name, problems
from slotwise.server.saved_copies import save_for_training, with_saved_copy
from slotwise.server.service import Result, Served, Service
from slotwise.server.teacher import Choices, Review, choices, review, with_templates

router = APIRouter(prefix="/v1/teach", tags=["Teaching"], responses=problems(404, 409))

Split = Literal["train", "dev", "test"]


class TurnCorrection(Body):
    turn: int = Field(ge=1, description="Counted from 1, as in the review.")
    labels: Correction


class Listed(BaseModel):
    id: str
    turns: int
    opening: str


class Saved(BaseModel):
    id: str
    file: str


@router.get("")
async def read_the_choices(service: Served) -> Choices:
    """What a correction may say. Every route here gives 404 without `--teach`."""
    return await _in_project(service, lambda project: choices(project, service.learnt))


@router.post("/conversations/{id:path}/corrections")
async def correct_a_conversation(name: Name, body: TurnCorrection, service: Served) -> Review:
    """The conversation goes on from the corrected state. The project has it once it is saved."""

    def work(project: Project) -> Review:
        service.keeper.correct(name, body.turn, body.labels, project.schema)
        return _review_of(service, project, name)

    return await _in_project(service, work)


@router.post("/conversations/{id:path}/save")
async def save_a_conversation(name: Name, service: Served) -> Saved:
    """Confirms all its labels, and adds it to the training split or brings its copy up to date."""

    def work(project: Project) -> Saved:
        saved = save_for_training(service, project, name)
        return Saved(id=saved.id, file=str(split_path(project.path, "train")))

    return await _in_project(service, work)


@router.get("/conversations/{id:path}")
async def review_a_conversation(name: Name, service: Served) -> Review:
    return await _in_project(service, lambda project: _review_of(service, project, name))


@router.get("/dialogues")
async def list_dialogues(
    service: Served,
    split: Split = "train",
    search: Annotated[str, Query(max_length=200)] = "",
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
) -> list[Listed]:
    """The project's dialogues, such as imported logs, the latest first."""

    def work(project: Project) -> list[Listed]:
        found = dialogues_holding(split_path(project.path, split), project.schema, search)
        return [
            Listed(id=one.id, turns=len(one.turns), opening=one.turns[0].user)
            for one in islice(found, offset, offset + limit)
        ]

    return await _in_project(service, work)


@router.post("/dialogues/{id:path}/corrections")
async def correct_a_dialogue(
    name: Name, body: TurnCorrection, service: Served, split: Split = "train"
) -> Review:
    """The project's file is changed at once."""

    def work(project: Project) -> Review:
        path, schema = split_path(project.path, split), project.schema

        def mended() -> Dialogue:
            dialogue = corrected(find_dialogue(path, schema, name), body.turn, body.labels)
            return with_templates(project, checked(dialogue, schema))

        return review(project, save_dialogue(path, schema, mended), service.learnt)

    return await _in_project(service, work)


@router.get("/dialogues/{id:path}")
async def review_a_dialogue(name: Name, service: Served, split: Split = "train") -> Review:
    def work(project: Project) -> Review:
        dialogue = find_dialogue(split_path(project.path, split), project.schema, name)
        return review(project, dialogue, service.learnt)

    return await _in_project(service, work)


@router.delete("/dialogues/{id:path}", status_code=204)
async def delete_a_dialogue(name: Name, service: Served, split: Split = "train") -> None:
    await _in_project(
        service, lambda project: delete_dialogue(split_path(project.path, split), name)
    )


async def _in_project(service: Service, work: Callable[[Project], Result]) -> Result:
    """The project is read afresh each time, since the owner edits it too."""
    if (path := service.settings.teach) is None:
        raise HTTPException(404, "teaching is off. Start the server with --teach PROJECT")
    try:
        return await service.run(lambda: work(Project(path)))
    except NoDialogue as error:
        raise HTTPException(404, str(error)) from error
    except ProjectError as error:
        raise HTTPException(422, str(error)) from error


def _review_of(service: Service, project: Project, name: str) -> Review:
    dialogue, run = with_saved_copy(service, project, name)
    return review(project, dialogue, service.learnt, [one.number for one in run])
