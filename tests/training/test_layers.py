import json

import pytest
from safetensors.numpy import load_file

import slotwise
from tests import toy


@pytest.mark.parametrize(
    ("kind", "depth"), [("t5", "num_decoder_layers"), ("bart", "decoder_layers")]
)
def test_a_thinner_model_keeps_its_frozen_layers_and_talks(
    kind, depth, toy_project, tiny_bases, tmp_path
):
    settings = toy.QUICK | {"decoder_layers": 1, "frozen_layers": 1, "evaluations": 0}
    base, out = tiny_bases[kind], tmp_path / "model"
    slotwise.train(toy_project, out, base=base, steps=2, settings=settings)
    assert json.loads((out / "config.json").read_bytes())[depth] == 1
    before, after = (load_file(folder / "model.safetensors") for folder in (base, out))
    moved = [name for name in after if "encoder." in name and (before[name] != after[name]).any()]
    assert moved
    assert not [name for name in moved if "block.0." in name or "layers.0." in name]
    for engine in ("onnx", "torch"):
        assert slotwise.Assistant.load(out, engine=engine).conversation().send("thai food").text


@pytest.mark.parametrize("setting", ["decoder_layers", "frozen_layers"])
def test_more_layers_than_there_are_is_refused(setting, toy_project, tiny_bases, tmp_path):
    with pytest.raises(slotwise.SlotwiseError, match=f"{setting} is 9"):
        slotwise.train(
            toy_project, tmp_path / "m", base=tiny_bases["t5"], settings=toy.QUICK | {setting: 9}
        )
