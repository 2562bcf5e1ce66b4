"""A played script, for a person to read."""

from textwrap import indent

from slotwise.testing.playing import Played


def transcript(played: Played) -> str:
    lines = (f"> {said}\n{indent(reply.text, '  ')}" for said, reply in played.exchanges)
    return "\n".join(lines)


def report(played: Played) -> str:
    """Where it is, the conversation so far, and of a failure, what its last turn did."""
    script, trace = played.script, played.exchanges[-1].reply.trace
    line = played.mismatches[0].line if played.mismatches else script.turns[0].line
    lines = [transcript(played)]
    for one in played.mismatches:
        lines += [f"expected  {one.expected}", f"got       {one.got}"]
    if played.mismatches:
        lines += [f"model     {trace.written}"] if trace.written else []
        lines += [f"rule      {one}" for one in trace.edits]
        lines += [f"command   {one}" for one in trace.commands or ["none"]]
    verdict = "passed" if played.has_passed else "FAILED"
    return f"{script.path}:{line}: {verdict}: {script.name}\n" + indent("\n".join(lines), "    ")
