import pytest

from slotwise.labelling.private import private_detail

NAME = "a customer's name"


@pytest.mark.parametrize(
    ("template", "detail"),
    [
        ("[row.name] is £45 a day.", "a price"),
        ("That comes to fifty pounds.", "a price"),
        ("It is twenty-five euros.", "a price"),
        ("Your order is 88213.", "a number"),
        ("Ring oh seven seven double one.", "a number"),
        ("It will take three days.", "a number"),
        ("We will deliver to Acacia Avenue.", "a street address"),
        ("it is on mill road.", "a street address"),
        ("We are on New Street.", "a street address"),
        ("It went to Willow Close.", "a street address"),
        ("I wrote to jo@example.org.", "an email address"),
        ("See https://example.org/a.", "a URL"),
        ("See example.com for more.", "a URL"),
        ("Hi Priya, how can I help?", NAME),
        ("hello priya!", NAME),
        ("Thanks, Will.", NAME),
        ("Certainly, Mrs. Okafor.", NAME),
        ("[row2.name] and [row3.name] are near [row.address].", None),
        ("I have two options. Which one would you like?", None),
        ("We have a carbon road bike, just down the road.", None),
        ("Hello, welcome to the shop. Thank you, goodbye.", None),
        ("Sorry, there is nothing. Thanks for calling!", None),
        ("Hi there! Don't miss out.", None),
    ],
)
def test_details_in_the_reply(template, detail):
    assert private_detail(template, []) == detail


@pytest.mark.parametrize(
    ("said", "template", "detail"),
    [
        ("my name is zoë marsh", "I have put Zoe on the list.", NAME),
        ("Hi, I'm Tom Reed and I need a bike", "It is under Reed.", NAME),
        ("Priya here, any bikes?", "That is Priya's bike.", NAME),
        ("I'm looking for a bike", "Are you looking for a bike?", None),
        ("I'm hungry", "If you are hungry, try [row.name].", None),
        ("My name is Tom", "Tomorrow is fine.", None),
    ],
)
def test_names_that_the_user_gave(said, template, detail):
    assert private_detail(template, [said, "ok"]) == detail
