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


def as_format_2(model, folder):
    """No drafts, and a decoder whose logits are (rows, columns), for the last token."""
    shutil.copytree(model, folder)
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
    card = json.loads((folder / "card.json").read_text(encoding="utf-8"))
    (folder / "card.json").write_text(json.dumps(card | {"format": 2}))
    return folder


def as_format_1(model, folder):
    as_format_2(model, folder)
    (folder / "fingerprints.json").unlink()
    for name, added in ADDED_IN_FORMAT_2.items():
        data = json.loads((folder / name).read_text(encoding="utf-8"))
        data = {key: value for key, value in data.items() if key not in added}
        (folder / name).write_text(json.dumps(data | ({"format": 1} if "format" in data else {})))
    return folder


@pytest.mark.parametrize("as_old", [as_format_1, as_format_2])
def test_an_older_model_says_the_same_and_serves_as_a_base(
    as_old, toy_model, toy_project, tmp_path
):
    old = as_old(toy_model, tmp_path / "old")
    slotwise.evaluate(old, toy_project, predictions=tmp_path / "old.json")
    slotwise.evaluate(toy_model, toy_project, predictions=tmp_path / "new.json")
    assert (tmp_path / "old.json").read_bytes() == (tmp_path / "new.json").read_bytes()

    settings = toy.QUICK | {"evaluations": 0}
    tuned = slotwise.train(toy_project, tmp_path / "tuned", base=old, steps=1, settings=settings)
    card = json.loads((tuned / "card.json").read_text(encoding="utf-8"))
    assert (card["format"], len(card["trained_on"])) == (3, 2)
