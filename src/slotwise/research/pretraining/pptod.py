"""PPTOD's pre-training (its Algorithm 1): one shuffled mixture of every corpus's labelled tasks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from slotwise.core.dialogue import Dialogue
from slotwise.model_folder.card import Learnt
from slotwise.project.folder import Project
from slotwise.recipes.base import Example, Target
from slotwise.recipes.compact import Compact
from slotwise.recipes.registry import recipe_class
from slotwise.research.pretraining.method import Counts, Record, as_table
from slotwise.research.pretraining.pptod_turns import labelled_turns, with_commands
from slotwise.research.pretraining.projects import OnProjects, sizes
from slotwise.research.pretraining.settings import PPTOD_PRESET, PptodSettings, Pretraining
from slotwise.tables.lexicon import build_lexicons

if TYPE_CHECKING:
    from datasets import Features

_PAPER_NAMES = {"intent": "NLU", "state": "DST", "act": "POL", "response": "NLG"}


class PptodMixture(OnProjects):
    name = "pptod"
    settings = PptodSettings
    presets = {"pptod": PPTOD_PRESET}  # noqa: RUF012
    shapes_records = ("shard_size", "recipe", "tasks")

    def records(
        self, project: Project, dialogues: Sequence[Dialogue], settings: Pretraining
    ) -> tuple[list[Record], Counter[str]]:
        schema, turns = project.schema, [turn for one in dialogues for turn in one.turns]
        learnt = Learnt(
            tasks=settings.tasks,
            intents=tuple(sorted({*schema.intents, *(one.intent for one in turns if one.intent)})),
            has_actions=True,
            db_token=False,
        )
        recipe = recipe_class(settings.recipe)(schema, learnt)
        # The paper keeps replies as they are. Ours come nearer to the templates of fine-tuning.
        delexicalises = settings.recipe != "pptod"
        lexicons = build_lexicons(schema, project.tables, {}) if isinstance(recipe, Compact) else {}
        records: list[Record] = []
        counts: Counter[str] = Counter()
        for dialogue in dialogues:
            labelled = labelled_turns(dialogue, schema, settings.tasks, delexicalises)
            if isinstance(recipe, Compact):
                labelled = with_commands(labelled, dialogue, lexicons)
            for view, labels in labelled:
                given = (labels.intent, labels.state, labels.acts, labels.template)
                counts.update(
                    t for t, one in zip(_PAPER_NAMES, given, strict=True) if one is not None
                )
                records += (
                    {"source": one.source, "targets": [target._asdict() for target in one.targets]}
                    for one in recipe.examples(view, labels)
                )
        return records, counts

    def features(self) -> "Features":
        from datasets import Features, List, Value

        text = Value("string")
        target = {"prefix": text, "text": text, "weight": Value("float32"), "stop": text}
        return Features({"source": text, "targets": List(target)})

    def example(self, record: Record, settings: Pretraining) -> Example:
        return Example(record["source"], tuple(Target(**one) for one in record["targets"]))

    def summary(self, counts: Counts) -> dict[str, Any]:
        return {
            "corpora": {
                name: sizes(some) | {"turns_by_task": {task: some[task] for task in _PAPER_NAMES}}
                for name, some in counts.items()
            }
        }

    def lines(self, summary: Mapping[str, Any]) -> list[str]:
        """The paper's Table 1."""
        columns = ("utterances", "domains", "examples", "excluded")
        rows = (
            [
                name,
                *("yes" if one["turns_by_task"][task] else "-" for task in _PAPER_NAMES),
                *(one[column] or "-" for column in columns),
            ]
            for name, one in summary["corpora"].items()
        )
        return as_table(["Corpus", *_PAPER_NAMES.values(), *map(str.title, columns)], rows)
