"""The README's and the tutorial's commands run, and their transcripts are what is said.

Left out are commands that install, train, serve or need a corpus, and those that need their result.
"""

import re
import shlex
import shutil

import pytest
import yaml
from typer.main import get_command
from typer.testing import CliRunner

from slotwise.cli.main import app
from tests import toy

NOT_RUN = {"train", "pretrain", "serve", "import", "download", "sweep", "score", "compare"}
# A booking's reference is random, and its date is counted from today.
VARYING = re.compile(r"\b[0-9A-Z]{5}-[0-9A-Z]{5}\b|\b\w+day,? (\d+ \w+|\w+ \d+)(,? \d{4})?")


def commands(block):
    """Each command's arguments, with the lines that are shown after it."""
    is_transcript = block.startswith("$ ")
    for part in re.split(r"^\$ " if is_transcript else "^", block, flags=re.MULTILINE):
        line, *shown = part.splitlines() or [""]
        if line.startswith("slotwise "):
            yield shlex.split(line, comments=True)[1:], shown


def merged(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: merged(old.get(key), value) for key, value in new.items()}


def check_options(arguments):
    verb = get_command(app).commands[arguments[0]]
    known = {name for one in verb.params for name in (*one.opts, *one.secondary_opts)}
    assert {one for one in arguments if one.startswith("--")} <= known, arguments


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_a_pages_commands_run(page, tmp_path, monkeypatch):
    shutil.copytree(toy.ROOT / "examples", tmp_path / "examples")
    shutil.copytree(toy.ROOT / "examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    text, unmade, chats, project = (toy.ROOT / page).read_text("utf-8"), set(), 0, None
    for before, kind, block in re.findall(r"(.*?)^```(\w*)\n(.*?)^```", text, re.M | re.S):
        if kind == "yaml":  # a file that the text before it names, or else an edit to the schema
            named = re.findall(r"`([\w/.-]+/[\w.-]+\.yaml)`", before)
            file = tmp_path / (named[-1] if named else f"{project}/assistant.yaml")
            old = yaml.safe_load(file.read_bytes()) if file.exists() else None
            file.parent.mkdir(exist_ok=True)
            file.write_text(yaml.safe_dump(merged(old, yaml.safe_load(block)), sort_keys=False))
        for arguments, shown in commands(block) if not kind else ():
            check_options(arguments)
            if arguments[0] in NOT_RUN or unmade.intersection(arguments):
                unmade.update(arguments[at + 1] for at, a in enumerate(arguments) if a == "--out")
                continue
            typed = "".join(f"{line[2:]}\n" for line in shown if line.startswith("> "))
            result = CliRunner().invoke(app, arguments, input=typed)
            assert result.exit_code == 0, (arguments, result.exception, result.output)
            project = arguments[1] if arguments[0] == "init" else project
            chats += arguments[0] == "chat"
            if typed:
                expected = "\n".join(line for line in shown if not line.startswith("> "))
                assert VARYING.sub("", result.stdout).split() == VARYING.sub("", expected).split()
    assert chats
