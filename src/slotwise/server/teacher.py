"""The project that `--teach` names: what its labels may be, and what `train` will make of them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.errors import unknown
from slotwise.core.move import actions
from slotwise.core.state import DONTCARE, as_json, operands
from slotwise.labelling.labels import LabelledTurn, label_turns
from slotwise.model_folder.card import Learnt
from slotwise.project.dialogue_files import checked_dialogue
from slotwise.project.folder import Project
from slotwise.tables.lexicon import Lexicon, Lexicons, build_lexicons
from slotwise.training.replies import REPLIES_FOR_A_VOICE, why_not_learnt

_MOST_SUGGESTIONS = 100


class ReviewedTurn(BaseModel):
    labels: Turn
    stored_as: int | None = Field(description="The turn's number in a stored conversation.")
    query: dict[str, Any]
    matches: int | None
    rows: list[dict[str, str]]
    template: str | None
    not_learnt: str | None = Field(description="Why training will leave the reply out.")
    doubts: list[str] = Field(description="Corrected values that nothing else knows.")


class Review(BaseModel):
    id: str
    turns: list[ReviewedTurn]


class SlotChoices(BaseModel):
    is_ordered: bool
    is_list: bool
    values: list[str]


class DomainChoices(BaseModel):
    slots: dict[str, SlotChoices]
    requests: list[str]
    actions: list[str]


class Choices(BaseModel):
    project: str
    domains: dict[str, DomainChoices]
    actions: list[str] = Field(description="With no domain in focus; none if rules find them.")
    intents: list[str]


def choices(project: Project, learnt: Learnt) -> Choices:
    schema = project.schema

    def allowed(domain: str | None) -> list[str]:
        return actions(schema, domain) if learnt.has_actions or not learnt.user_words else []

    domains = {
        name: DomainChoices(
            slots=dict(_slots(lexicon)),
            requests=list(lexicon.domain.columns),
            actions=allowed(name),
        )
        for name, lexicon in build_lexicons(schema, project.tables, {}).items()
    }
    intents = list(schema.intents or learnt.intents)
    return Choices(
        project=str(project.path), domains=domains, actions=allowed(None), intents=intents
    )


def _slots(lexicon: Lexicon) -> Iterator[tuple[str, SlotChoices]]:
    domain = lexicon.domain
    for name, slot in domain.visible.items():
        if name in domain.tracked or name == domain.name_slot:
            known = [] if slot.is_ordered else lexicon.values(name)
            values = ["yes", "no"] if slot.type == "yesno" else islice(known, _MOST_SUGGESTIONS)
            yield (
                name,
                SlotChoices(
                    is_ordered=slot.is_ordered, is_list=slot.type == "list", values=list(values)
                ),
            )


def review(
    project: Project, dialogue: Dialogue, learnt: Learnt, numbers: list[int] | None = None
) -> Review:
    """Replay the dialogue just as training will."""
    checked_dialogue(dialogue.model_dump(mode="json"), project.schema, str(project.path))
    lexicons = build_lexicons(project.schema, project.tables, {})
    turns = [
        ReviewedTurn(
            labels=one.turn,
            stored_as=numbers[at] if numbers else None,
            query=as_json({"": one.facts.constraints})[""],
            matches=one.facts.matches,
            rows=[dict(row.values) for row in one.facts.rows],
            template=one.template,
            not_learnt=_not_learnt(one, "response" in learnt.tasks),
            doubts=list(_doubts(one.turn, lexicons)),
        )
        for at, one in enumerate(label_turns(dialogue, lexicons))
    ]
    return Review(id=dialogue.id, turns=turns)


def with_templates(project: Project, dialogue: Dialogue) -> Dialogue:
    """A corrected reply is made a template now, while its values are still the table's."""
    checked_dialogue(dialogue.model_dump(mode="json"), project.schema, str(project.path))
    lexicons = build_lexicons(project.schema, project.tables, {})
    turns = tuple(
        one.turn.model_copy(update={"template": one.template})
        if "system" in one.turn.corrected and why_not_learnt(one) is None
        else one.turn
        for one in label_turns(dialogue, lexicons)
    )
    return dialogue.model_copy(update={"turns": turns})


def _not_learnt(one: LabelledTurn, words_replies: bool) -> str | None:
    if words_replies:
        return why_not_learnt(one)
    if "system" not in one.turn.corrected:
        return None
    return why_not_learnt(one) or (
        f"needs a project with {REPLIES_FOR_A_VOICE} replies by people. Until then, code words "
        "each reply from the `sentences` and `phrase` settings of assistant.yaml"
    )


def _doubts(turn: Turn, lexicons: Lexicons) -> Iterator[str]:
    """No fault, since users do ask for what no row has; but more often a slip."""
    for domain, slots in (turn.state or {}).items() if "state" in turn.corrected else ():
        lexicon = lexicons[domain]
        for name, value in slots.items():
            slot = lexicon.domain.slots[name]
            if slot.use == "search" and slot.type == "category" and value != DONTCARE:
                strange = (one for one in operands(value) if not lexicon.known(name, one))
                yield from (unknown(name, one, lexicon.values(name)) for one in strange)
