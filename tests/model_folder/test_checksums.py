import shutil
import subprocess

import pytest

import slotwise
from slotwise import SlotwiseError
from tests import toy


@pytest.fixture
def model(toy_model, tmp_path):
    return shutil.copytree(toy_model, tmp_path / "model")


def flip_a_bit(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


@pytest.mark.parametrize(
    ("name", "engine"),
    [
        ("engine/decoder.onnx", "onnx"),
        ("engine/embeddings.npy", "onnx"),
        ("tokenizer.json", "onnx"),
        ("model.safetensors", "torch"),
    ],
)
def test_one_wrong_bit_is_refused_by_name(model, name, engine):
    flip_a_bit(model / name)
    with pytest.raises(SlotwiseError, match=f"{name}: is missing or damaged"):
        slotwise.Assistant.load(model, engine=engine)


def test_training_does_not_go_on_from_damaged_weights(model, toy_project, tmp_path):
    flip_a_bit(model / "model.safetensors")
    with pytest.raises(SlotwiseError, match="safetensors: is missing or damaged"):
        slotwise.train(toy_project, tmp_path / "next", base=model, steps=1, settings=toy.QUICK)


def test_tables_may_be_edited_and_unused_weights_left_behind(model):
    table = model / "tables/restaurant.csv"
    table.write_text(table.read_text("utf-8").replace("Lime Leaf", "Lemon Leaf"), "utf-8")
    (model / "model.safetensors").unlink()
    talk = slotwise.Assistant.load(model).conversation()
    assert "Lemon Leaf" in talk.send("i want thai food in the north").text


def test_training_into_a_mount_point(toy_project, tiny_bases, tmp_path):
    """The mount is private to the shell that makes it."""
    shell = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    mount = f"mount -t tmpfs none {tmp_path}"
    if not shutil.which("unshare") or subprocess.run([*shell, mount], check=False).returncode:
        pytest.skip("this user cannot mount anything")
    options = toy.as_options(toy.QUICK | {"evaluations": 0})
    options += ["--out", tmp_path, "--base", tiny_bases["t5"], "--steps", 1]
    script = f'{mount}; mkdir {tmp_path}/lost+found; "$@" >&2; ls -A {tmp_path}'
    command = [*shell, script, "sh", *toy.command("train", toy_project.path, *options)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert {"card.json", "engine", "lost+found"} <= set(run.stdout.split())
    assert not [name for name in run.stdout.split() if name.startswith(".")]
