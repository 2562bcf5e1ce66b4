# ruff: noqa: E501 - a reply is easiest to read on one line
"""The last reply of each conversation on the demo's tables."""

import pytest

from slotwise.core import commands as c
from slotwise.dialogue.base_form import Form
from tests.dialogue.talking import Talker

CONTACT = "You can reach reception on 01632 960001."
LAKE = "cabin; setting = lake"
PAIR = "bike; called ibex trail; called chamois pro; compare"
TOO_MANY = "cabin; setting = hilltop; beds = 8"

BROWSING = {
    "cabin; find": "I have 18 cabins. Which setting would you like: lake, forest, meadow or hilltop?",
    LAKE: "I have 5 cabins by the lake. Heron's Rest is by the lake, sleeps 2 and has a sauna. It's £120 a night. Would you like to book it?",
    "cabin; setting = meadow; beds = 3": "I have 3 cabins in the meadow that sleep at least 3. Hare Form is in the meadow and sleeps 4. It's £80 a night. I also have Cowslip Barn and Clover Nook. Would you like to book Hare Form?",
    "cabin; called fox earth; ask price": "Fox Earth costs £125 a night.",
    "cabin; called fox earth; ask check in time": "The check-in time for Fox Earth is 3 pm.",
    "cabin; called kingfisher; describe": "Kingfisher is by the lake, sleeps 2 and has no sauna. It's £85 a night. The check-in time is 2 pm. Would you like to book it?",
    "cabin; sauna = yes; count": "I have 8 cabins with a sauna. Would you like to see them?",
    PAIR: "Ibex Trail is small, costs £25 a day and weighs 13.2 kg. Chamois Pro is medium, costs £38 a day and weighs 12.4 kg.",
    f"{PAIR} / which lowest weight": "Chamois Pro is lighter. It weighs 12.4 kg.",
    f"{PAIR} / which lowest weight / which lowest price": "Ibex Trail is cheaper. It costs £25 a day.",
    f"{PAIR} / which highest size / pick other; ask price": "Ibex Trail costs £25 a day.",
    f"{PAIR} / ask electric": "Ibex Trail is not electric. Chamois Pro is not electric.",
    f"{LAKE} / lower price": "Kingfisher is cheaper. It is by the lake and sleeps 2. It's £85 a night. Would you like to book it?",
    f"{LAKE}; list / pick last; ask sauna": "Yes, Boathouse Loft has a sauna.",
    f"{LAKE}; list / pick 3; ask sauna": "No, Kingfisher has no sauna.",
    f"{PAIR} / pick 4": "I have only shown you 2. Which one would you like?",
    "bike; type = cargo; list; ask weight": "I have 2 cargo bikes:\n1. Packhorse – 31 kg\n2. Packhorse Boost – 38.5 kg\nWhich one would you like?",
    "cabin; sauna = yes; list / list / list": "That is all 8 of the cabins with a sauna.",
    "bike; values size": "For bikes, the sizes are small, medium and large. Which would you like?",
    "cabin; sauna = yes; list / list / which lowest price": "Of those, Heron's Rest is the cheapest. It costs £120 a night.",
    "cabin; sauna = yes / count": "I have 8 cabins with a sauna, out of 18 in all. Would you like to see them?",
    "cabin; lowest check in time; ask price": "Of all the cabins, Skylark has the earliest check-in time. It costs £55 a night. The check-in time is 1 pm.",
    "list": "I can help you find a cabin or a bike. Which would you like?",
    f"{LAKE} / values price": "Cabins by the lake cost between £85 and £260 a night.",
    "bike; lowest weight; ask price": "Of all the bikes, Peregrine Aero is the lightest. It weighs 7.8 kg and costs £35 a day.",
    "cabin; highest beds; ask price": "Of all the cabins, none has more beds than Boathouse Loft. It sleeps 8 and costs £260 a night.",
    "cabin; lowest setting": "Sorry, I can't rank cabins by the setting.",
    "cabin; sauna = yes; bike; electric = yes": "I have 8 cabins with a sauna. Heron's Rest is by the lake, sleeps 2 and has a sauna. It's £120 a night. I have 7 electric bikes. Peregrine Volt is a medium electric road bike. It's £48 a day. Would you like to book Peregrine Volt?",
}  # fmt: skip
DEAD_ENDS = {
    "bike; called swiftlet 2; ask price": "Sorry, I have no bike called “swiftlet 2”. Did you mean Swiftlet 1 or Swiftlet 3?",
    "bike; called swiftlet 2; ask price / pick 2": "Swiftlet 3 costs £24 a day.",
    "bike; called swiftlet 2; ask price / called swiftlet 1": "Swiftlet 1 costs £22 a day.",
    TOO_MANY: "Sorry, I have no cabins on the hilltop that sleep at least 8. The closest is Cairn Bothy. It sleeps 5. If you are flexible about the setting, I have 2 cabins that sleep at least 8: Boathouse Loft and Charcoal Burner. Would you like to see them?",
    f"{TOO_MANY} / no": "All right. What would you like instead?",
    f"{TOO_MANY} / pick 2; ask price": "Charcoal Burner costs £175 a night.",
    "cabin; price: under 50": "Sorry, I have no cabins that cost under £50 a night. The closest is Skylark. It costs £55 a night. Would that do?",
    "bike; type = tandem": "Sorry, I have no tandem bikes. Which type would you like: mountain, hybrid, road, folding or cargo?",
    "bike; type = road; size = large / electric = yes / no / type = cargo": "Packhorse Boost is a large electric cargo bike. It's £50 a day. Would you like to book it?",
    "bike; electric = yes; size = large / type = road": "Sorry, I have no large electric road bikes. If it doesn't have to be electric, I have 1 large road bike: Peregrine Aero. Would that do?",
    "cabin; about wifi": f"Sorry, I don't know the answer to that. {CONTACT}",
    "cabin; price = lots": "Sorry, I couldn't read “lots” as a value for the price. What else matters to you?",
    "cabin; called skylark / about parking": "Sorry, I have no information on “parking” for Skylark.",
    "cabin; wish quiet": "Sorry, I can't search by “quiet”. I have 18 cabins. Which setting would you like: lake, forest, meadow or hilltop?",
}  # fmt: skip
TALK = {
    "person": CONTACT,
    "faq": f"Sorry, I don't know the answer to that. {CONTACT}",
    "none": "Sorry, I didn't understand that. Could you put it another way?",
    "none / off topic": f"Sorry, I can't help with that. A person may be able to help. {CONTACT}",
    "none / thanks / none": "Sorry, I didn't understand that. Could you put it another way?",
    "cabin; called skylark; ask price / wait / repeat": "Skylark costs £55 a night.",
    f"{LAKE} / why": "You asked for cabins by the lake.",
    f"{LAKE} / restart": "All right, let's start again. What are you looking for?",
    f"{LAKE} / no": "All right. Would you like to see another?",
    "undo": "I have nothing to take back. What are you looking for?",
}


@pytest.fixture
def talker(demo_project):
    return Talker(demo_project)


@pytest.mark.parametrize(("messages", "reply"), (BROWSING | DEAD_ENDS | TALK).items())
def test_the_reply(talker, messages, reply):
    assert talker.follow(messages) == reply


@pytest.mark.parametrize(
    ("messages", "shown", "wishes"),
    [
        ("cabin; find / find", "Heron's Rest", ""),
        ("cabin; find / pick 2", "Badger Sett", "setting"),
        ("cabin; find / no", "Heron's Rest", "setting"),
        (f"{LAKE} / no / yes", "Otter Holt", "setting"),
        (f"{LAKE} / higher beds", "Otter Holt", "setting"),
        (f"{LAKE} / higher beds / another", "Reed Cutter", "setting"),
        (f"{LAKE} / another / pick 1", "Heron's Rest", "setting"),
        (f"{LAKE} / another / which lowest price", "Heron's Rest", "setting"),
        (f"{LAKE} / lower price / lower price / yes", "Owl Hollow", "price"),
        (f"{LAKE} / lower price / lower price / yes; book", "Kingfisher", "setting"),
        (f"{LAKE} / lower price; price: under 100", "Kingfisher", "price setting"),
        (f"{LAKE} / beds = 2; ask price", "Heron's Rest", "beds setting"),
        (f"{LAKE} / called nowhere / no", "Heron's Rest", "setting"),
        (f"{LAKE} / called skylark / ask price / yes", "Skylark", "name setting"),
        (
            f"{LAKE} / called skylark; called fox earth / pick 1 / describe",
            "Skylark",
            "name setting",
        ),
        ("cabin; setting = meadow; beds = 3 / pick last", "Clover Nook", "beds setting"),
        ("cabin; setting = meadow; beds = 3 / sauna = yes / undo", "Hare Form", "beds setting"),
        (f"{LAKE} / undo; setting = forest", "Badger Sett", "setting"),
        ("bike; type = road; size = small / higher size", "Swiftlet 3", "type"),
        ("bike; type = folding; highest size", "Pocket Dynamo", "type"),
        ("bike; weight: under 8 kg", "Peregrine Aero", "weight"),
        ("bike; type = road / called ibex / pick 2", "Ibex Summit", "name"),
        (f"{TOO_MANY} / yes", "Boathouse Loft", "beds"),
        (f"{TOO_MANY} / sauna = no", "Charcoal Burner", "beds sauna"),
        (f"{TOO_MANY} / no / beds = 5", "Cairn Bothy", "beds setting"),
        ("cabin; price: under 50 / ask beds", "Skylark", "price"),
        ("cabin; price: under 50 / no / undo; setting = forest", "Badger Sett", "setting"),
        ("cabin; setting = beach / sauna = yes", "Heron's Rest", "sauna"),
    ],
)
def test_the_row_and_the_wishes(talker, messages, shown, wishes):
    talker.follow(messages)
    assert talker.shown == [shown]
    assert sorted(talker.context.state.get(talker.context.domain, {})) == wishes.split()


def test_every_row_has_a_price(talker, demo_project):
    for domain, table in demo_project.tables.items():
        for row in table.find({}):
            name, price = row.values["name"], row.values["price"]
            assert talker.say(f"{domain}; called {name}; ask price").startswith(
                f"{name} costs {price} a "
            )


@pytest.mark.parametrize(
    ("value", "reply"),
    [("lake", "Yes, Kingfisher is by the lake."), ("forest", "No, Kingfisher is by the lake.")],
)
def test_a_supposed_value_gets_a_yes_or_a_no(talker, value, reply):
    assert talker.say("cabin; called kingfisher", c.Ask("setting", value)) == reply


def test_what_cannot_be_used_is_said_before_the_result(talker):
    reply = talker.say(LAKE, c.Unusable("distance"))
    assert reply.startswith("Sorry, I can't search by “distance”. I have 5 cabins by the lake.")


@pytest.mark.parametrize("answer", ["pick 2", "cabin; price = 80"])
def test_two_readings_are_asked_about(talker, answer):
    unsure = c.Unsure((c.Set("beds", "8"), c.Set("price", "80")), domain="cabin")
    assert talker.say("none", unsure) == (
        "Do you mean a cabin that sleeps at least 8 or a cabin that costs at most £80 a night?"
    )
    talker.say(answer)
    assert talker.context.state == {"cabin": {"price": "80"}}


def test_rows_that_are_not_free_are_left_out_unless_named(demo_project):
    class Busy(Form):
        def unavailable(self, progress, domain, commands=()):
            return frozenset(
                row.id for row in demo_project.tables[domain].find({"setting": "lake"})
            )

    talker = Talker(demo_project, Busy())
    assert talker.say("cabin; sauna = yes").startswith("I have 5 available cabins with a sauna.")
    assert talker.say("lowest price").startswith("Of all the available cabins with a sauna, Fox")
    assert talker.say("setting = lake").startswith(
        "Sorry, none of the cabins by the lake with a sauna is free then."
    )
    assert talker.say("called otter holt; ask price") == "Otter Holt costs £165 a night."


def test_cards_and_suggestions(talker):
    talker.say("cabin; find")
    assert talker.worded.suggestions == ["lake", "forest", "meadow", "hilltop", "Any setting"]
    talker.say("setting = lake")
    facts = {"setting": "lake", "beds": "2", "sauna": "yes", "price": "£120 a night"}
    assert talker.worded.cards == [
        {"domain": "cabin", "name": "Heron's Rest", "facts": facts, "picture": None, "link": None}
    ]
    assert talker.worded.suggestions[0] == "Book it"
    assert talker.worded.template.startswith("I have [count] cabins by the lake. [row.name] is")
