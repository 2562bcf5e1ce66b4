import json
import shutil

import numpy as np
import onnx
import pytest

import slotwise
from tests import toy

ADDED_IN_FORMAT_2 = {
    "card.json": {"pretraining", "trained_on"},
    "learnt.json": {"db_token", "intent_threshold"},
    "tokens.json": {"ends_source", "history"},
}
LEARNT_IN_FORMAT_4 = {"words_bookings", "reads_rows", "reads_stated", "names_rows"}


def rewrite(path, without=(), **changed):
    data = json.loads(path.read_text(encoding="utf-8")) | changed
    path.write_text(json.dumps({key: one for key, one in data.items() if key not in without}))


def as_format_4(model, folder):
    shutil.copytree(model, folder)
    rewrite(folder / "card.json", format=4)
    rewrite(folder / "learnt.json", without={"marks_indifference"})
    return folder


def as_format_3(model, folder):
    as_format_4(model, folder)
    rewrite(folder / "card.json", format=3)
    rewrite(folder / "learnt.json", without=LEARNT_IN_FORMAT_4)
    schema = json.loads((folder / "schema.json").read_text(encoding="utf-8"))
    for domain in schema["domains"].values():
        domain.get("booking", {}).pop("price_per", None)
    rewrite(folder / "schema.json", **schema)
    return folder


def as_format_2(model, folder):
    """No drafts, and a decoder whose logits are (rows, columns), for the last token."""
    as_format_3(model, folder)
    (folder / "engine/drafts.json").unlink()
    decoder = onnx.load(folder / "engine/decoder.onnx")
    graph = decoder.graph
    graph.input.remove(next(one for one in graph.input if one.name == "first_scored"))
    for name, value in {"first_scored": -1, "token_axis": 1}.items():
        graph.initializer.append(onnx.numpy_helper.from_array(np.array([value]), name))
    last = next(node for node in graph.node if "logits" in node.output)
    last.op_type = "Squeeze"
    last.input.append("token_axis")
    onnx.save(decoder, folder / "engine/decoder.onnx")
    rewrite(folder / "card.json", format=2)
    return folder


def as_format_1(model, folder):
    as_format_2(model, folder)
    (folder / "fingerprints.json").unlink()
    for name, added in ADDED_IN_FORMAT_2.items():
        rewrite(folder / name, without=added)
    rewrite(folder / "card.json", format=1)
    return folder


@pytest.mark.parametrize("as_old", [as_format_1, as_format_2, as_format_3, as_format_4])
def test_an_older_model_says_the_same_and_serves_as_a_base(
    as_old, toy_model, toy_project, tmp_path
):
    old = as_old(toy_model, tmp_path / "old")
    slotwise.evaluate(old, toy_project, predictions=tmp_path / "old.json")
    # Before format 4, reply prompts do not list the stated slots.
    new = shutil.copytree(toy_model, tmp_path / "new")
    rewrite(new / "learnt.json", reads_stated=as_old is as_format_4, marks_indifference=None)
    slotwise.evaluate(new, toy_project, predictions=tmp_path / "new.json")
    assert (tmp_path / "old.json").read_bytes() == (tmp_path / "new.json").read_bytes()

    settings = toy.QUICK | {"evaluations": 0}
    tuned = slotwise.train(toy_project, tmp_path / "tuned", base=old, steps=1, settings=settings)
    card = json.loads((tuned / "card.json").read_text(encoding="utf-8"))
    assert (card["format"], len(card["trained_on"])) == (5, 2)
