# ruff: noqa: E501 - a conversation is easiest to read on one line
"""Whole turns, each a message and what a model writes for it, rightly or not."""

import pytest

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.definition import open_definition
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.engines.decoding import Output
from tests import toy

PROJECTS = toy.ROOT / "tests" / "conversations"
RAVEN = "hilltop with a sauna for 4 => cabin; setting = hilltop; sauna = yes; party of 4"
HOURS = "Reception is open every day from 8 am to 8 pm."
OTTER = "tell me about Otter Holt => cabin; called otter holt; describe"
BISCUIT = "tell me about Biscuit => called biscuit; describe"


class Writer:
    text = ""

    def decode(self, requests, memories):
        return [Output(self.text, True) for _ in requests]


@pytest.fixture(scope="module")
def last_reply(demo_project):
    writer, responders = Writer(), {}

    def reply(project, turns):
        if project not in responders:
            definition = open_definition(
                demo_project.path if project == "park" else PROJECTS / project
            )
            responders[project] = definition.responder(writer, definition.tables())
        responder = responders[project]
        conversation = Conversation(responder, rehearsal(responder.recipe.schema, responder.tables))
        for turn in turns.split(" / "):
            text, writer.text = turn.split(" => ")
            said = conversation.send(text).text
        return said

    return reply


@pytest.mark.parametrize(
    ("project", "turns", "start"),
    [
        ("park", f"{RAVEN} / yes, and when do you open? => yes; faq", f"{HOURS} Which day"),
        ("park", f"{RAVEN} / book it, and when does reception open? => cabin; ask check in time", f"{HOURS} Which day"),
        ("park", "a cabin by the lake and when are you open => cabin; setting = lake", f"{HOURS} I have 5 cabins by the lake."),
        ("park", "how much is Fox Earth and what are your opening hours? => cabin; called fox earth; ask price; faq", f"{HOURS} Fox Earth costs £125"),
        ("laptops", "do you deliver, and can I send it back? => faq", "Delivery is free, and takes two working days. You can return a laptop"),
        ("park", "Fox Earth => cabin; called fox earth / what time can we arrive? => cabin; ask check in time", "The check-in time for Fox Earth"),
        ("park", "is there wifi? => faq", "Sorry, I don't know the answer to that. You can reach"),
    ],
)  # fmt: skip
def test_a_fixed_answer_leaves_the_rest_of_the_message(last_reply, project, turns, start):
    assert last_reply(project, turns).startswith(start)


@pytest.mark.parametrize(
    ("turns", "start"),
    [
        (f"{BISCUIT} / does it say anything about being left alone? => off topic", "The description of Biscuit says: “He howls"),
        (f"{BISCUIT} / does the description mention swimming? => ask description", "The description of Biscuit doesn't seem to mention “swimming”."),
        (f"{BISCUIT} / read me the description => ask description", "From the description of Biscuit"),
        (f"{BISCUIT} / what is the capital of France? => off topic", "Sorry, I can't help with that. I can help you find a dog."),
        ("a quiet dog => breed = quiet", "Going by the descriptions, Mabel comes closest."),
        ("one that loves swimming => none", "Going by the descriptions, Nutmeg"),
        ("a large dog, very quiet => size = large", "Going by the descriptions, Mabel"),
        ("asdf => none", "Sorry, I didn't understand"),
    ],
)  # fmt: skip
def test_the_descriptions_are_consulted_before_giving_up(last_reply, turns, start):
    assert last_reply("dogs", turns).startswith(start)


@pytest.mark.parametrize(
    ("project", "turns", "start"),
    [
        ("laptops", "the cheapest for gaming => use = gaming; lowest warranty", "Of all the gaming laptops, Gale Strike is the cheapest."),
        ("laptops", "one with 64 GB => ram in gb: at most 64", "Gale Titan"),
        ("park", "a cabin by the lake => cabin; setting = lake; pick 3", "I have 5 cabins by the lake. Heron's Rest"),
        ("park", "how many have a sauna? => cabin; sauna = yes; count / and how many don't? => cabin; sauna = no; count", "I have 10 cabins with no sauna."),
        ("laptops", "for gaming => use = gaming / under 1100 please => lower warranty", "Gale Strike is a gaming laptop"),
        ("laptops", "how many have a touchscreen? => touchscreen = yes; count; recall", "I have 7 laptops"),
        ("laptops", "Gale Titan => called gale titan / I'll take it => book", "Sorry, I can't take bookings for laptops. You can ring the shop"),
        ("tours", "can I speak with somebody please => off topic", "You can ring the office"),
        ("park", "Skylark => cabin; called skylark / is the sauna included? => faq", "No, Skylark has no sauna."),
        ("tutors", "sax => instrument = violin", "Femi Adeyemi"),
        ("tutors", "advanced piano => level = advanced; instrument = piano / anyone cheaper? doesnt have to be advanced => lower price per lesson; any level", "Jonah Pike is cheaper."),
        ("tours", "a food tour under a tenner => theme = food; price per person: under 10", "Sorry, I have no tours with a food theme that cost under £10"),
        ("tours", "art, Saturday or Sunday => theme = art; day: either saturday | sunday", "Murals of the Docks"),
    ],
)  # fmt: skip
def test_a_command_goes_only_as_far_as_the_words(last_reply, project, turns, start):
    assert last_reply(project, turns).startswith(start)


@pytest.mark.parametrize(
    ("turns", "start"),
    [
        (f"{RAVEN} / let's begin all over again => yes", "All right, let's start again. What"),
        (f"{RAVEN} / could you say that one more time => yes", "Raven Lookout is on the hilltop"),
        (f"{OTTER} / hmm, that's a bit steep for me => bike; called a bit steep", "Reed Cutter is cheaper."),
        (f"{OTTER} / that's too small => bike; size: not small", "Cairn Bothy has more beds."),
        (f"{OTTER} / how much was that again => yes; cabin; recall", "Otter Holt costs £165"),
        (f"{OTTER} / and where is it? => cabin; ask price", "Otter Holt is by the lake."),
        ("how many have a sauna? => cabin; ask sauna", "I have 8 cabins with a sauna."),
        ("which cabins have saunas? => cabin; ask sauna", "I have 8 cabins with a sauna. Here are"),
        ("a bike => bike; find / what kinds have you got? => bike; type = hybrid", "For bikes, the types are"),
        ("what do cabins cost? => cabin; values price / and bikes? => bike; find", "Bikes cost between £14 and £55"),
        ("Kingfisher => cabin; called kingfisher / has it got a sauna? => cabin; ask sauna / is there one that does? => cabin; find", "I have 8 cabins with a sauna. Heron's Rest"),
        ("Skylark => cabin; called skylark / is it by the lake? => cabin; ask setting / what about a sauna? => cabin; sauna = yes", "No, Skylark has no sauna."),
        ("the Packhorse => bike; called packhorse / is there an electric version? => bike; ask electric", "I have 7 electric bikes. Packhorse Boost"),
        ("a cargo bike => bike; type = cargo / what do they weigh? => bike; ask weight", "Packhorse weighs 31 kg. Packhorse Boost weighs 38.5 kg."),
        ("list the lake cabins => cabin; setting = lake; list / compare the first two => cabin; pick 2", "Heron's Rest sleeps 2 and costs £120 a night. Otter Holt"),
        ("the cheapest cabin and the lightest bike => cabin; lowest beds", "Of all the cabins, Skylark is the cheapest."),
        ("a cabin in the forest => cabin; setting = forest / not the forest, I said lake => cabin; setting: not forest", "I have 5 cabins by the lake."),
        ("a lake cabin, and no sauna => cabin; setting: not lake; sauna = no", "I have 2 cabins by the lake with no sauna."),
        ("any cabins with a pool? => cabin; find; sauna = yes", "Sorry, I can't search by “pool”."),
        ("do you rent kayaks? => cabin; find", "Sorry, I can't find “kayaks”"),
        ("how much is the Swiftlet 2? => bike; called swiftlet; ask price", "Sorry, I have no bike called “Swiftlet 2”. Did you mean"),
        ("who am I talking to? => help", "I'm an automated assistant"),
    ],
)  # fmt: skip
def test_a_lost_model_is_put_right_by_what_the_message_is_like(last_reply, turns, start):
    assert last_reply("park", turns).startswith(start)
