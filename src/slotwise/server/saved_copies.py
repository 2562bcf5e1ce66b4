"""What the project keeps of a stored conversation: training dialogues and test files."""

from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field

from slotwise.booking.period import Clock
from slotwise.conversations.copies import merged
from slotwise.conversations.dialogues import as_dialogue, copy_prefix
from slotwise.conversations.events import Event
from slotwise.conversations.finding import Finder
from slotwise.conversations.marks import Filing, Mark
from slotwise.core.dialogue import SPLITS, Dialogue
from slotwise.files import replacing
from slotwise.project.dialogue_edits import (
    NoDialogue,
    delete_dialogue,
    dialogue_ids,
    find_dialogue,
    save_dialogue,
)
from slotwise.project.folder import Project, split_path
from slotwise.server.service import Service
from slotwise.server.teacher import with_templates
from slotwise.testing.playing import play
from slotwise.testing.recording import Recorded, script_text
from slotwise.testing.script_file import TESTS_FOLDER, read_scripts

_LONGEST_NAME = 60


class SavedTest(BaseModel):
    file: str
    failure: str | None = Field(description="Why it does not pass today, if it does not.")


class Copy(BaseModel):
    file: Path
    dialogue: str | None = Field(None, description="Its id there. A test is the whole file.")


def with_saved_copy(service: Service, project: Project, name: str) -> tuple[Dialogue, list[Event]]:
    """The conversation with every correction, wherever it was made, and the turns it is from."""
    summary, run = service.store.summary(name), service.keeper.last_run(name)
    stored = as_dialogue(run, service.learnt)
    try:
        copy = find_dialogue(split_path(project.path, "train"), project.schema, stored.id)
    except NoDialogue:
        return stored, run
    corrections = service.store.corrections(summary.uid)
    return merged(stored, copy, run, corrections, summary.saved_through), run


def save_for_training(service: Service, project: Project, name: str) -> Dialogue:
    uid = service.store.summary(name).uid
    events = [*service.keeper.last_run(name), *service.store.corrections(uid)]

    def confirmed() -> Dialogue:
        dialogue, _ = with_saved_copy(service, project, name)
        turns = tuple(turn.model_copy(update={"automatic": ()}) for turn in dialogue.turns)
        return with_templates(project, dialogue.model_copy(update={"turns": turns}))

    saved = save_dialogue(split_path(project.path, "train"), project.schema, confirmed)
    through = max(event.number for event in events)
    Finder(service.database).file(name, Filing(Mark.SAVED), saved_through=through)
    return saved


def save_as_test(service: Service, folder: Path, name: str) -> SavedTest:
    """It is played once, since it may rest on other customers' bookings or on a correction."""
    run, responder = service.keeper.last_run(name), service.tables.staff.responder
    schema, dialogue = responder.recipe.schema, as_dialogue(run, service.learnt)
    turns, is_corrected = [], False
    for event, turn in zip(run, dialogue.turns, strict=True):
        is_corrected |= bool(turn.corrected)
        reply = None if is_corrected else event.result["reply"]
        turns.append(Recorded(turn.user, turn.state or {}, reply))
    began = Clock(schema.timezone, lambda: datetime.fromtimestamp(run[0].created, UTC).astimezone())
    title = f"“{' '.join(turns[0].say.split())[:_LONGEST_NAME]}”"
    path = folder / TESTS_FOLDER / f"{dialogue.id}.yaml"
    with replacing(path) as scratch:
        scratch.write_text(script_text(title, began.wall(), turns, schema), encoding="utf-8")
        scripts = read_scripts(scratch, schema, responder.tables)
    Finder(service.database).file(name, Filing(Mark.SAVED))
    (played,) = play(responder, scripts)
    failures = (
        f"turn {len(played.exchanges)} expects {one.expected}, and gets {one.got}"
        for one in played.mismatches
    )
    return SavedTest(file=str(path), failure=next(failures, None))


def find_copies(service: Service, folder: Path, name: str) -> list[Copy]:
    prefix = copy_prefix(service.store.summary(name).uid)
    files = [split_path(service.settings.teach or folder, split) for split in SPLITS]
    return [
        *(
            Copy(file=file, dialogue=one)
            for file in files
            for one in dialogue_ids(file)
            if one.startswith(prefix)
        ),
        *(Copy(file=file) for file in sorted((folder / TESTS_FOLDER).glob(f"{prefix}*.yaml"))),
    ]


def delete_copies(service: Service, folder: Path, name: str) -> None:
    for copy in find_copies(service, folder, name):
        if copy.dialogue:
            delete_dialogue(copy.file, copy.dialogue)
        else:
            copy.file.unlink()
    Finder(service.database).file(name, Filing(removed=Mark.SAVED), saved_through=None)
