import pytest
from safetensors.torch import load_file

import slotwise
from tests import toy

TENSORS = [f"encoder.block.0.layer.0.SelfAttention.{one}.weight" for one in "vq"]


@pytest.mark.parametrize("is_relative", [True, False])
def test_a_relative_rate_moves_each_tensor_by_a_share_of_its_size(
    toy_project, tiny_bases, tmp_path, is_relative
):
    settings = toy.QUICK | {"evaluations": 0, "relative_rate": is_relative}
    base = tiny_bases["t5"]
    model = slotwise.train(toy_project, tmp_path / "model", base=base, steps=1, settings=settings)
    before, after = (load_file(one / "model.safetensors") for one in (base, model))
    for name in TENSORS:
        size = float(before[name].square().mean().sqrt()) if is_relative else 1
        # Adam's first step is the whole rate, whatever the gradient.
        moved = float((after[name] - before[name]).abs().median())
        assert moved == pytest.approx(settings["learning_rate"] * size, rel=0.02)
