"""Real processes on loopback, started as a user would start them."""

import json
import os
import socket
import subprocess
import sys
import time

import psutil
import torch
from safetensors.torch import load_file

import slotwise
from slotwise.research.pretraining.settings import PptodSettings
from slotwise.training.checkpoint import RunState, read_run_state
from tests import toy
from tests.research.pretraining.corpora import QUICK

STEPS = 30


def launch(launcher, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {
        "torch.distributed.run": f"--nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}",
        "accelerate.commands.launch": (
            f"--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}"
        ),
    }[launcher]
    command = [sys.executable, "-m", launcher, *options.split(), "-m", "slotwise", *arguments]
    return subprocess.Popen(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"CUDA_VISIBLE_DEVICES": ""},
    )


def distance(model, other):
    ours, theirs = (load_file(path / "model.safetensors") for path in (model, other))
    return max(float(torch.dist(ours[name], theirs[name], torch.inf)) for name in ours)


def test_two_processes_match_one_through_a_kill_and_a_resume(toy_project, tiny_bases, tmp_path):
    # Three parts a step, so one process accumulates two and the other has one.
    settings = QUICK | {"batch_size": 9, "micro_batch": 3, "dropout": 0.1, "checkpoint_seconds": 0}
    out, base = tmp_path / "two", tiny_bases["t5"]
    checkpoint = tmp_path / "two.training/checkpoint.safetensors"
    command = ["pretrain", "pptod", toy_project.path, "--out", out, "--workers", 1, "--json"]
    options = ["--base", base, "--steps", STEPS, *toy.as_options(settings)]
    with launch("torch.distributed.run", *command, *options) as process:
        while process.poll() is None and not checkpoint.exists():
            time.sleep(0.005)
        assert process.poll() is None, process.communicate()[1]
        for worker in psutil.Process(process.pid).children():
            worker.kill()
        process.communicate()
    assert 0 < read_run_state(checkpoint, RunState[PptodSettings]).step < STEPS

    with launch("accelerate.commands.launch", *command, "--resume") as process:
        printed, log = process.communicate()
    assert process.returncode == 0, log
    assert json.loads(printed)["steps"] == STEPS and log.count("Resuming at step") == 1
    assert json.loads((out / "card.json").read_text())["run"]["processes"] == 2

    one = tmp_path / "one"
    options = {"base": base, "steps": STEPS, "workers": 1}
    slotwise.pretrain("pptod", toy_project.path, one, settings=settings, **options)
    assert distance(out, one) < 1e-3 < 0.01 < distance(one, base)
