"""CLINC150. As in PPTOD's pre-training, its out-of-scope examples are left out."""

from slotwise.core.schema import GENERAL
from slotwise.importers.collecting import Collector
from slotwise.importers.source import Corpus, Source, expecting
from slotwise.project.headings import slot_name

_SPLITS = {"train": "train", "val": "dev", "test": "test"}
_DOMAINS = "domains.json"


def read_clinc(source: Source) -> Corpus:
    # The owners also ship smaller versions, such as data_small.json.
    is_data = source.named != _DOMAINS and source.path.suffix == ".json"
    name = source.named if source.named and is_data else "data_full.json"
    domains = _domains(source) if source.has(_DOMAINS) else {}
    collector = Collector("clinc")
    with expecting("clinc", source.place(name)):
        lists = source.json(name)
        for shipped, split in _SPLITS.items():
            for text, intent in lists[shipped]:
                collector.add_example(split, text, intent, domains.get(intent))
            collector.left_out["out_of_scope_examples"] += len(lists.get(f"oos_{shipped}", ()))
    return collector.corpus()


def _domains(source: Source) -> dict[str, str]:
    """The domain of each intent."""
    with expecting("clinc", source.place(_DOMAINS)):
        return {
            intent: slot_name(domain, [GENERAL])
            for domain, intents in source.json(_DOMAINS).items()
            for intent in intents
        }
