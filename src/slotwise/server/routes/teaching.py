"""Correcting turns, in a stored conversation or in the project's own dialogues."""

from collections.abc import Callable
from itertools import islice
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field

from slotwise.conversations.corrections import Correction, corrected
from slotwise.conversations.dialogues import as_dialogue
from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.project.dialogue_edits import (
    NoDialogue,
    dialogues_holding,
    find_dialogue,
    save_dialogue,
)
from slotwise.project.folder import Project, split_path
from slotwise.server.bodies import Body, Name, problems
from slotwise.server.service import Result, Served, Service
from slotwise.server.teacher import Choices, Review, choices, review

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
    """Confirms all its labels, and adds it to the training split or replaces its earlier copy."""

    def work(project: Project) -> Saved:
        path = split_path(project.path, "train")
        dialogue = _confirmed(as_dialogue(service.keeper.last_run(name), service.learnt))
        return Saved(id=save_dialogue(path, project.schema, lambda: dialogue).id, file=str(path))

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
            return corrected(find_dialogue(path, schema, name), body.turn, body.labels)

        return review(project, save_dialogue(path, schema, mended), service.learnt)

    return await _in_project(service, work)


@router.get("/dialogues/{id:path}")
async def review_a_dialogue(name: Name, service: Served, split: Split = "train") -> Review:
    def work(project: Project) -> Review:
        dialogue = find_dialogue(split_path(project.path, split), project.schema, name)
        return review(project, dialogue, service.learnt)

    return await _in_project(service, work)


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
    run = service.keeper.last_run(name)
    return review(
        project, as_dialogue(run, service.learnt), service.learnt, [one.number for one in run]
    )


def _confirmed(dialogue: Dialogue) -> Dialogue:
    turns = tuple(turn.model_copy(update={"automatic": ()}) for turn in dialogue.turns)
    return dialogue.model_copy(update={"turns": turns})
