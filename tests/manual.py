"""Running the commands that a page of the manual shows.

    python -m tests.manual docs/tutorial.md README.md

writes what they say now into those pages. Left out are commands that install, train, serve or
need a corpus, and those that need their result.
"""

import json
import os
import re
import shlex
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import yaml
from typer.main import get_command
from typer.testing import CliRunner

from slotwise.cli.main import app
from tests import toy

NOT_RUN = {"train", "pretrain", "serve", "import", "download", "sweep", "score", "compare"}
BLOCK = re.compile(r"(.*?^```(\w*)\n)(.*?)(^```)", re.M | re.S)


class Reader:
    """Follows one page, in an empty folder with the examples."""

    def __init__(self, folder):
        shutil.copytree(toy.ROOT / "examples", folder / "examples")
        shutil.copytree(toy.ROOT / "examples", folder, dirs_exist_ok=True)
        self.folder, self.unmade, self.chats, self.project = folder, set(), 0, None

    def refreshed(self, text):
        with chdir(self.folder):
            return BLOCK.sub(self._block, text)

    def _block(self, found):
        before, kind, block, end = found.groups()
        if kind == "yaml":
            self._edit(before, block)
        if kind:
            return found[0]
        parts = re.split(r"^(?=\$ )" if block.startswith("$ ") else "^", block, flags=re.M)
        return before + "".join(map(self._command, parts)) + end

    def _edit(self, before, block):
        """A file that the text before it names, or else the schema of the last project."""
        named = re.findall(r"`([\w/.-]+/[\w.-]+\.yaml)`", before)
        file = self.folder / (named[-1] if named else f"{self.project}/assistant.yaml")
        old = yaml.safe_load(file.read_bytes()) if file.exists() else None
        file.parent.mkdir(exist_ok=True)
        file.write_text(yaml.safe_dump(merged(old, yaml.safe_load(block)), sort_keys=False))

    def _command(self, part):
        line, *shown = part.splitlines() or [""]
        if not line.removeprefix("$ ").startswith("slotwise "):
            return part
        arguments = shlex.split(line.removeprefix("$ "), comments=True)[1:]
        check_options(arguments)
        if arguments[0] in NOT_RUN or self.unmade.intersection(arguments):
            self.unmade.update(arguments[at + 1] for at, a in enumerate(arguments) if a == "--out")
            return part
        self.project = arguments[1] if arguments[0] == "init" else self.project
        self.chats += arguments[0] == "chat"
        typed = [one for one in shown if one.startswith("> ")]
        result = CliRunner().invoke(
            app, arguments + ["--json"] * bool(typed), input="".join(f"{x[2:]}\n" for x in typed)
        )
        assert result.exit_code == 0, (arguments, result.exception, result.output)
        if not typed:
            return f"{line}\n{result.stdout}" if shown else part
        replies = [json.loads(one)["text"] for one in result.stdout.splitlines()]
        return f"{line}\n" + "".join(f"{a}\n{b}\n" for a, b in zip(typed, replies, strict=True))


def merged(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: merged(old.get(key), value) for key, value in new.items()}


def check_options(arguments):
    verb = get_command(app).commands[arguments[0]]
    known = {name for one in verb.params for name in (*one.opts, *one.secondary_opts)}
    assert {one for one in arguments if one.startswith("--")} <= known, arguments


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["XDG_DATA_HOME"] = scratch  # so that no booking joins the user's own
            os.environ.pop("SLOTWISE_STORE", None)
            page.write_text(Reader(Path(scratch)).refreshed(page.read_text("utf-8")), "utf-8")
