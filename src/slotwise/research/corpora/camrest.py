"""CamRest676. It has no official split; this is Sequicity's, 3:1:1 in file order."""

from slotwise.core.dialogue import Dialogue
from slotwise.importers.source import Corpus, Source
from slotwise.research.corpora.cambridge import DOMAIN, labelled_turn, restaurant_schema
from slotwise.tables.table_files import sheet_of_records


def read_camrest(source: Source) -> Corpus:
    dialogues = [
        Dialogue(
            id=f"camrest-{entry['dialogue_id']}",
            turns=tuple(
                labelled_turn(turn["usr"]["transcript"], turn["sys"]["sent"], turn["usr"]["slu"])
                for turn in entry["dial"]
            ),
            goal=entry.get("goal"),
        )
        for entry in source.json("CamRest676.json")
    ]
    dev, test = len(dialogues) * 3 // 5, len(dialogues) * 4 // 5
    return Corpus(
        restaurant_schema(source.json("CamRestOTGY.json")["informable"], scorer="camrest"),
        {"train": dialogues[:dev], "dev": dialogues[dev:test], "test": dialogues[test:]},
        {DOMAIN: sheet_of_records("CamRestDB.json", source.json("CamRestDB.json"))},
    )
