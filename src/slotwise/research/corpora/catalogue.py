"""Where the owners of each corpus publish it, and on what terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Publication:
    title: str
    owner: str
    page: str
    licence: str = "not known; ask the owner"
    files: Mapping[str, str] = field(default_factory=dict)
    """Each file's place in the cache → its address. Empty if there is no stable address."""
    directions: str = ""
    """How to get a corpus that has no stable address."""
    command: str = "slotwise import {name} {path} --out {name}"


def _github(repository: str) -> str:
    return f"https://github.com/{repository}"


def _archive(repository: str) -> str:
    return f"{_github(repository)}/archive/refs/heads/master.zip"


def _files(repository: str, folder: str, *names: str) -> dict[str, str]:
    base = f"https://raw.githubusercontent.com/{repository}/master/{folder}".rstrip("/")
    return {name: f"{base}/{name}" for name in names}


_BANKING = "PolyAI-LDN/task-specific-datasets"
_CLINC = "clinc/oos-eval"
_MSR = "xiul-msr/e2e_dialog_challenge"
_MULTIWOZ = "budzianowski/multiwoz"
_SGD = "google-research-datasets/dstc8-schema-guided-dialogue"
_SNIPS = "sonos/nlu-benchmark"
_TASKMASTER = "google-research-datasets/Taskmaster"
_WOZ = "nmrksic/neural-belief-tracker"
_DUMP = "enwiki-latest-pages-articles.xml.bz2"

CATALOGUE = {
    "atis": Publication(
        "ATIS",
        "the Linguistic Data Consortium",
        "https://catalog.ldc.upenn.edu",
        directions="The usual research split is the folder data/atis of "
        + _github("monologg/JointBERT"),
    ),
    "banking77": Publication(
        "Banking77",
        "PolyAI",
        _github(_BANKING),
        "CC BY 4.0",
        _files(_BANKING, "banking_data", "train.csv", "test.csv"),
    ),
    "camrest": Publication(
        "CamRest676",
        "the Cambridge Dialogue Systems Group",
        "https://www.repository.cam.ac.uk/handle/1810/260970",
        "CC BY 4.0",
        {
            "CamRest676.zip": "https://www.repository.cam.ac.uk/bitstream/handle/1810/260970/"
            "CamRest676.zip"
        },
    ),
    "clinc": Publication(
        "CLINC150",
        "Clinc",
        _github(_CLINC),
        "CC BY 3.0",
        _files(_CLINC, "data", "data_full.json", "domains.json"),
    ),
    "frames": Publication(
        "Frames",
        "Microsoft",
        "https://www.microsoft.com/en-us/research/project/frames-dataset/",
        "the terms that you accept on the owner's page",
        directions="Accept the terms on that page, and save the file that it offers",
    ),
    "kvret": Publication(
        "KVRET",
        "Stanford NLP",
        "https://nlp.stanford.edu/blog/a-new-multi-turn-multi-domain-task-oriented-dialogue-dataset/",
        files={
            "kvret_dataset_public.zip": "https://nlp.stanford.edu/projects/kvret/"
            "kvret_dataset_public.zip"
        },
    ),
    "metalwoz": Publication(
        "MetaLWOZ",
        "Microsoft",
        "https://www.microsoft.com/en-us/research/project/metalwoz/",
        "Microsoft Research Data License Agreement",
        {
            "metalwoz-v1.zip": "https://download.microsoft.com/download/E/B/8/"
            "EB84CB1A-D57D-455F-B905-3ABDE80404E5/metalwoz-v1.zip"
        },
    ),
    "msr-e2e": Publication(
        "MSR-E2E",
        "Microsoft",
        _github(_MSR),
        "Microsoft License Terms: non-commercial research only, and no passing on",
        _files(_MSR, "data", "movie_all.tsv", "restaurant_all.tsv", "taxi_all.tsv"),
    ),
    "multiwoz": Publication(
        "MultiWOZ 2.1",
        "the Cambridge Dialogue Systems Group and the authors of 2.1",
        _github(_MULTIWOZ),
        "MIT",
        {"MultiWOZ_2.1.zip": f"{_github(_MULTIWOZ)}/raw/master/data/MultiWOZ_2.1.zip"},
    ),
    "sgd": Publication(
        "Schema-Guided Dialogue",
        "Google",
        _github(_SGD),
        "CC BY-SA 4.0",
        {"sgd.zip": _archive(_SGD)},
    ),
    "snips": Publication(
        "SNIPS", "Sonos", _github(_SNIPS), "CC0 1.0", {"snips.zip": _archive(_SNIPS)}
    ),
    "taskmaster": Publication(
        "Taskmaster-1 and -2",
        "Google",
        _github(_TASKMASTER),
        "CC BY 4.0",
        _files(
            _TASKMASTER,
            "",
            "TM-1-2019/self-dialogs.json",
            "TM-1-2019/woz-dialogs.json",
            "TM-1-2019/train-dev-test/train.csv",
            "TM-1-2019/train-dev-test/dev.csv",
            "TM-1-2019/train-dev-test/test.csv",
            "TM-2-2020/data/flights.json",
            "TM-2-2020/data/food-ordering.json",
            "TM-2-2020/data/hotels.json",
            "TM-2-2020/data/movies.json",
            "TM-2-2020/data/music.json",
            "TM-2-2020/data/restaurant-search.json",
            "TM-2-2020/data/sports.json",
        ),
    ),
    "wikipedia": Publication(
        "English Wikipedia",
        "its contributors",
        "https://dumps.wikimedia.org/legal.html",
        "CC BY-SA 4.0 and GFDL",
        {_DUMP: f"https://dumps.wikimedia.org/enwiki/latest/{_DUMP}"},
        command="slotwise pretrain opal-text {path} --out opal-text",
    ),
    "woz": Publication(
        "WOZ 2.0",
        "the authors of the Neural Belief Tracker",
        _github(_WOZ),
        "Apache-2.0",
        _files(_WOZ, "data/woz", "woz_train_en.json", "woz_validate_en.json", "woz_test_en.json")
        | _files(_WOZ, "ontologies", "ontology_dstc2_en.json"),
    ),
}
