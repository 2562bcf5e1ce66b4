"""Run a split's user turns as live conversations, and print the replies for someone to judge.

    python benchmarks/read_replies.py MODEL PROJECT --split test --shown 200

Each shown reply comes with the query, the rows and the candidates that the check refused. The
totals at the end cover the whole split.
"""

import argparse
from random import Random

import slotwise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("project")
    parser.add_argument("--split", default="test")
    parser.add_argument("--shown", type=int, default=200)
    options = parser.parse_args()

    assistant = slotwise.Assistant.load(options.model)
    dialogues = slotwise.Project(options.project).dialogues(options.split)
    replies: list[slotwise.Reply] = []
    for dialogue in Random(0).sample(dialogues, len(dialogues)):
        conversation = assistant.conversation()
        for turn in dialogue.turns:
            replies.append(conversation.send(turn.user))
            if len(replies) <= options.shown:
                show(len(replies), turn.user, replies[-1])

    plain = sum(reply.fallback for reply in replies)
    print(f"{len(replies)} replies; {plain} plain sentences ({100 * plain / len(replies):.1f}%)")
    print(f"{sum('[' in reply.text for reply in replies)} hold a bracket")
    print(f"median {sorted(reply.ms for reply in replies)[len(replies) // 2]:.0f} ms a turn")


def show(number: int, user: str, reply: slotwise.Reply) -> None:
    print(f"{number}. {user}\n   {'(plain) ' if reply.fallback else ''}{reply.text}")
    if reply.rows or "[" in reply.template or not reply.matches:
        print(f"   query {reply.trace.query}: {reply.matches} matches")
    for row in reply.rows:
        print(f"   row {' | '.join(row.values())}")
    for template, reason in reply.trace.refused:
        print(f"   refused: {template} ({reason})")


if __name__ == "__main__":
    main()
