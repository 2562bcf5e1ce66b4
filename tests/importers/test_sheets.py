import pytest

from slotwise.core.errors import ProjectError
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import read_corpus

HEAD = "conversation,speaker,text\n"


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "log.csv").write_text(text, encoding="utf-8")
        return read_corpus("csv", tmp_path / "log.csv", Options(**options))

    return read


def said(corpus):
    return {d.id: [(t.user, t.system) for t in d.turns] for d in corpus.splits["train"]}


@pytest.mark.parametrize("head", [HEAD, "Chat ID,Role,Message\n", "session_id,From,Utterance\n"])
def test_a_chat_log(read, head):
    corpus = read(
        head + 'a,Bot,Welcome\na,Visitor 17,Hi\nb,customer,"Two\nlines"\na,USER,Any bikes?\n'
        "b,Agent (Sam),Yes?\na,system,We have some.\na,agent,Which?\na,user,Bye\nc,bot,Hello?\n"
    )
    assert said(corpus) == {
        "a": [("Hi Any bikes?", "We have some. Which?"), ("Bye", None)],
        "b": [("Two lines", "Yes?")],
    }
    assert corpus.left_out == {"opening_agent_messages": 2, "conversations_without_a_user": 1}


def test_the_owner_says_who_is_who_and_which_column(read):
    corpus = read(
        "case,speaker,text\n1,Ana,Hi\n1,System,Sam joined\n1,Sam,Hello\n",
        speakers={"sam": "agent", "System": "skip", "*": "user"},
        columns={"conversation": "Case"},
    )
    assert said(corpus) == {"1": [("Hi", "Hello")]}


def test_a_log_with_the_newest_message_first(read):
    corpus = read(
        "chat,role,text,timestamp\n1,bot,Hello,2030-01-01 10:01\n1,user,Hi,2030-01-01 10:00\n"
    )
    assert said(corpus) == {"1": [("Hi", "Hello")]}


def test_colour_codes_are_not_text(read):
    assert said(read(HEAD + "1,user,\x1b[32mHi\x1b[0m\n")) == {"1": [("Hi", None)]}


def test_an_intent_list(read):
    corpus = read("text,category\nMy card?,card\nRefund me,refund\nNo card,Card \n", split="dev")
    assert [d.turns[0].intent for d in corpus.splits["dev"]] == ["card", "refund", "card"]
    assert corpus.schema.intents == ("card", "refund")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "1,user,Hi\n1,Sam,Hello\n", "log.csv:3: unknown speaker 'Sam'.*--speaker"),
        (HEAD + "1,Customer Service,Hi\n", "log.csv:2: unknown speaker"),
        (HEAD + "1,user,Hi\n,bot,Hello\n", "log.csv:3: the conversation is empty"),
        (HEAD + "1,bot,Hi\n", "nothing that a user said"),
        ("id,speaker,text\n1,user,Hi\n2,bot,Hello\n", "names messages"),
        ("text,label\nHi,greet\nBye,\n", "log.csv:3: the label is empty"),
        ("speaker,text\nuser,Hi\n", "no conversation column.*--column"),
        ("speaker,text,intent\nuser,Hi,greet\nbot,Hello,greet\n", "no conversation column"),
    ],
)
def test_faults_are_named(read, text, message):
    with pytest.raises(ProjectError, match=message):
        read(text)


@pytest.mark.parametrize("days", [("03/01/2026", "04/01/2026"), ("31/01/2026", "01/02/2026")])
def test_messages_are_sorted_by_local_times(read, days):
    corpus = read(
        f"conversation,speaker,text,Sent at\n1,agent,Yes?,{days[0]} 23:59\n"
        f"1,user,Hi,{days[0]} 23:58\n1,user,Bye,{days[1]} 00:01\n"
    )
    assert said(corpus) == {"1": [("Hi", "Yes?"), ("Bye", None)]}
