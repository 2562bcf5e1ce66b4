"""Has release 0.1.0 write `0.1.0.tar.xz`: a project, a tiny model, and a served store.

In a checkout of commit 4efcec4: PYTHONPATH=src:. python PATH_OF_THIS_FILE
"""

import json
import shutil
import tarfile
import tempfile
from pathlib import Path

import torch
import transformers

import slotwise
from slotwise.engines.loading import load_engine
from slotwise.model_folder.card import MODEL_FORMAT
from slotwise.model_folder.folder import ModelFolder
from tests import toy
from tests.server.scripted import Server

BOOKING = """\
      date: {type: date, use: book}
      customer: {type: person, use: book}
"""
TO_READ_BACK = ["book it", "3 March 2099"]
CONVERSATIONS = {
    "searching": ["i want thai food"],
    "booked": ["i need a hotel in the north", *TO_READ_BACK, "Test Guest", "yes"],
    "read back": ["i need a hotel in the south", *TO_READ_BACK, "Test Guest"],
}


def main(folder):
    assert MODEL_FORMAT == 5
    project = toy.write_project(folder / "project", (60, 2, 12))
    (project / "assistant.yaml").write_text(toy.SCHEMA + BOOKING, encoding="utf-8")
    base = toy.write_base(folder / "base", "t5")
    config = transformers.AutoConfig.from_pretrained(base)
    config.update({"d_model": 32, "d_kv": 8, "d_ff": 32, "num_layers": 1})
    torch.manual_seed(0)
    transformers.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(base)
    settings = toy.QUICK | {"evaluations": 0, "learning_rate": 1e-2, "dropout": 0}
    path = slotwise.train(project, folder / "model", base=base, steps=600, settings=settings)
    shutil.rmtree(path / "logs")  # their names hold the machine's

    scores = slotwise.evaluate(path, project, protocol="paper", predictions=folder / "said.json")
    print(scores["jga"], scores["bleu"])  # noqa: T201
    model = ModelFolder.read(path)
    server = Server(model, load_engine("onnx", model))
    last = {name: server.say(name, *texts) for name, texts in CONVERSATIONS.items()}
    server.stop()
    (folder / "last_replies.json").write_text(json.dumps(last, indent=1))

    with tarfile.open(Path(__file__).with_name("0.1.0.tar.xz"), "w:xz") as archive:
        for name in ("project", "model", "model.bookings.sqlite", "said.json", "last_replies.json"):
            archive.add(folder / name, name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
