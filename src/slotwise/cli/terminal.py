"""A conversation on standard input and output."""

import contextlib
import io
import json
import re
import sys
from collections.abc import Iterator

import typer

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.reply import Reply
from slotwise.cli.common import echo_json, printable
from slotwise.core.errors import SlotwiseError, unknown

_COMMANDS = {
    "/state": "show the state",
    "/undo": "take back the last turn",
    "/reset": "start again",
    "/trace": "show or hide the trace",
    "/help": "list these commands",
    "/quit": "leave, as Ctrl-D does",
}
_CANNOT_UNDO = "There is nothing to undo. A booking is not undone, but can be cancelled."


class Terminal:
    def __init__(self, conversation: Conversation, *, as_json: bool, trace: bool) -> None:
        self._conversation = conversation
        self._as_json = as_json
        self._shows_trace = trace

    def run(self) -> None:
        for line in self._lines():
            if line.strip() == "/quit":
                return
            try:
                if re.fullmatch(r"/[a-z]+", line.strip()):
                    self._obey(line.strip())
                else:
                    self.show(self._conversation.send(line))
            except SlotwiseError as error:
                # One bad line does not end the conversation, and each line gets one answer.
                if self._as_json:
                    echo_json({"error": str(error)})
                else:
                    typer.echo(f"Error: {printable(str(error))}", err=True)

    def show(self, reply: Reply) -> None:
        if self._as_json:
            echo_json(reply.to_dict())
            return
        typer.echo(printable(reply.text))
        if self._shows_trace:
            for line in _trace_lines(reply):
                typer.secho(f"  {printable(line)}", dim=True, err=True)

    def _lines(self) -> Iterator[str]:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        is_typed = sys.stdin.isatty() and not self._as_json
        if is_typed:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing and history)
            typer.secho("Type a message. /help lists the commands.", dim=True, err=True)
            typer.echo(printable(self._conversation.greeting))
        with contextlib.suppress(EOFError):
            while True:
                yield input("> " if is_typed else "")

    def _obey(self, command: str) -> None:
        conversation = self._conversation
        if command == "/state":
            text = json.dumps(conversation.state, ensure_ascii=False)
        elif command == "/undo":
            text = "Undone." if conversation.undo() else _CANNOT_UNDO
        elif command == "/reset":
            conversation.reset()
            text = "Starting again."
        elif command == "/trace":
            self._shows_trace = not self._shows_trace
            text = f"The trace is {'on' if self._shows_trace else 'off'}."
        elif command == "/help":
            text = "\n".join(f"{name:<8}{meaning}" for name, meaning in _COMMANDS.items())
        else:
            raise SlotwiseError(unknown("command", command, _COMMANDS))
        if self._as_json:
            echo_json({"command": command, "text": text, "state": conversation.state})
        else:
            typer.echo(printable(text))


def _trace_lines(reply: Reply) -> Iterator[str]:
    trace = reply.trace
    yield f"state    {json.dumps(reply.state, ensure_ascii=False)}"
    if reply.matches is not None:
        query = json.dumps(trace.query, ensure_ascii=False)
        yield f"query    {reply.domain} {query}"
        yield f"matches  {reply.matches}"
    if trace.written:
        yield f"model    {trace.written}"
    yield from (f"rule     {edit}" for edit in trace.edits)
    yield from (f"command  {command}" for command in trace.commands)
    if reply.intent_ranking:
        ranking = (f"{one['name']} {one['confidence']:.2f}" for one in reply.intent_ranking)
        yield f"intents  {', '.join(ranking)}"
    for template, reason in trace.refused:
        yield f"refused  {template} ({reason})"
    source = "code" if trace.is_by_code else f"candidate {len(trace.refused) + 1}"
    yield f"reply    {'; '.join([source, *trace.acts])}; {reply.ms:.0f} ms"
