"""One column at a time, said by default or in the owner's words."""

import pytest

from slotwise.core.errors import KeyFault
from slotwise.core.schema import Schema
from slotwise.core.state import Comparison
from slotwise.replying.rows import RowWriter
from slotwise.replying.searches import things
from slotwise.replying.sentences import catalogue, check_wording, say
from tests.dialogue.talking import Talker, project_of


def lexicon_of(folder, label, slot, cell, noun="item", **settings):
    table = f'name,x\nAlpha,"{cell}"\n'
    slots = {
        "x": {"label": label, "public": True} | ({"type": slot} if isinstance(slot, str) else slot)
    }
    return Talker(project_of(folder, noun, table, slots, **settings)).lexicons[noun]


def told(lexicon):
    return RowWriter(lexicon).tell(lexicon.table.find({})[0], ["x"])


@pytest.mark.parametrize(
    ("label", "slot", "cell", "sentence"),
    [
        ("good for kids", "yesno", "no", "Alpha is not good for kids."),
        ("pets allowed", "yesno", "yes", "Alpha allows pets."),
        ("Pets allowed?", "yesno", "no", "Alpha does not allow pets."),
        ("is_vegan", "yesno", "TRUE", "Alpha is vegan."),
        ("has_parking", "yesno", "no", "Alpha has no parking."),
        ("elevator", "yesno", "yes", "Alpha has an elevator."),
        ("accepts cards", "yesno", "no", "Alpha does not accept cards."),
        ("breakfast included", "yesno", "yes", "Alpha includes breakfast."),
        ("in stock", "yesno", "no", "Alpha is not in stock."),
        ("ANC", "yesno", "yes", "Alpha is marked “ANC”."),
        ("Year", "number", "2018", "Alpha is from 2018."),
        ("Mileage (km)", "number", "54000", "Alpha has a mileage of 54000 km."),
        ("bedrooms", "number", "1", "Alpha has 1 bedroom."),
        ("number of doors", "number", "5", "Alpha has 5 doors."),
        ("RAM", {"type": "number", "measure": "GB"}, "8", "Alpha has 8 GB of RAM."),
        ("age in years", {"type": "number", "measure": "year"}, "1", "Alpha is 1 year old."),
        ("age in years", {"type": "number", "measure": "year"}, "8", "Alpha is 8 years old."),
        ("Year", {"type": "number", "measure": "year"}, "2018", "Alpha is from 2018."),
        ("years teaching", "number", "1", "Alpha has 1 year of teaching."),
        ("length", "number", "12", "The length for Alpha is 12."),
        ("rate in £", {"type": "price", "measure": "£"}, "45", "Alpha costs £45."),
        ("Colour", "category", "Dark Red", "Alpha is dark red."),
        ("type", "category", "French", "Alpha is a French item."),
        ("body", "category", "SUV", "Alpha is an SUV."),
        ("breed", "category", "Airedale", "Alpha is an Airedale."),
        ("price", "price", "950", "Alpha costs 950."),
        ("price", "price", "Free", "Alpha is free."),
        ("price per person", "price", "£12", "Alpha costs £12 per person."),
        ("rent", {"type": "price", "per": "month"}, "£950", "The rent for Alpha is £950 a month."),
        ("rate", {"type": "price", "per": "hour"}, "$9", "Alpha costs $9 an hour."),
        ("check-in time", "time", "15:00", "The check-in time for Alpha is 15:00."),
        ("available from", "date", "2027-02-01", "Alpha is available from Monday 1 February 2027."),
        ("area", "category", "north", "Alpha is in the north."),
        ("type", "category", "outdoor", "Alpha is an outdoor item."),
        ("type", "category", "Starters", "Alpha is listed under Starters."),
        ("opening hours", "text", "9 to 5", "The opening hours for Alpha are 9 to 5."),
        ("Updated", "text", "weekly", "The “updated” entry for Alpha is weekly."),
        ("amenities", "list", "wifi, pool, gym", "Alpha has wifi, a pool and a gym."),
        (
            "story",
            "text",
            "It is old. It is big.",
            "From the story of Alpha: “It is old. It is big.”",
        ),
        ("code", "text", "{x} [row.name]", "The code for Alpha is {x} [row.name]."),
        ("x", {"type": "yesno", "phrase": "dries clothes"}, "no", "Alpha does not dry clothes."),
        ("x", {"type": "number", "phrase": "feeds {value} guests"}, "1", "Alpha feeds 1 guest."),
    ],
)
def test_a_cell(tmp_path, label, slot, cell, sentence):
    assert told(lexicon_of(tmp_path, label, slot, cell)) == sentence


def test_a_date_follows_the_style(tmp_path):
    lexicon = lexicon_of(tmp_path, "date", "date", "2027-02-01", date_style="month_first")
    assert told(lexicon) == "Alpha is on Monday, February 1, 2027."


def test_a_person_is_not_it(tmp_path):
    writer = RowWriter(lexicon := lexicon_of(tmp_path, "fee", "price", "£80", noun="dentist"))
    assert writer.tell(lexicon.table.find({})[0], ["x"], is_named=True) == "They charge £80."


@pytest.mark.parametrize(
    ("label", "slot", "cell", "op", "values", "said"),
    [
        ("price", "price", "9 €", "under", "50", "items that cost under 50 €"),
        ("weight", "text", "9 kg", "at_most", "5", "items that weigh at most 5 kg"),
        ("year", "number", "2018", "at_least", "2015", "items from 2015 or later"),
        ("start time", "time", "9:00", "over", "17:00", "items that start after 17:00"),
        ("city", "category", "Rye", "not", "Rye", "items that are not in Rye"),
        ("type", "category", "road", "any_of", "road|city", "road or city items"),
        ("deposit", "price", "£9", "under", "50", "items with a deposit of under £50"),
        ("odometer", "text", "9 km", "under", "50", "items that have done under 50 km"),
        ("maker", "category", "Norda", "any_of", "Norda|Vela", "items made by Norda or Vela"),
        ("type", "category", "road", "not", "road", "items whose type is not road"),
        ("amenities", "list", "gym", "all_of", "gym|wifi", "items with a gym and wifi"),
    ],
)
def test_a_wish(tmp_path, label, slot, cell, op, values, said):
    wish = Comparison(op=op, value=tuple(values.split("|")))
    assert things(lexicon_of(tmp_path, label, slot, cell), {"x": wish}) == said


def test_a_row_is_said_in_one_noun_phrase_and_with_its_own_pronoun(tmp_path):
    table = "name,breed,sex,size,town,price\nPickle,Terrier,Female,Small,Rye,£300\n"
    searched = ("breed", "sex", "size", "town")
    slots = {name: {"type": "category", "use": "search"} for name in searched}
    talker = Talker(project_of(tmp_path, "dog", table, slots | {"price": {"type": "price"}}))
    assert talker.say("called pickle") == "Pickle is a small female Terrier in Rye and costs £300."
    assert talker.say("lowest price; ask town").endswith("She is in Rye and costs £300.")
    assert talker.say("breed = Terrier; size = Large").startswith(
        "Sorry, I have no large Terriers."
    )


def test_an_owner_rewords_a_sentence_and_values_stay_text():
    schema = Schema(sentences={"also": "{Names} too {{sic}}."})
    check_wording(schema)
    assert say(schema, "also", names="a {b}") == "A {b} too {sic}."


@pytest.mark.parametrize(
    ("sentences", "fault"),
    [
        ({"greting": "Hi"}, "unknown sentence 'greting'. Did you mean 'greeting'"),
        ({"also": "{name}"}, "unknown field 'name'"),
        ({"also": "{names.__class__}"}, "unknown field"),
        ({"also": "{names"}, "a brace is not closed"),
    ],
)
def test_a_sentence_that_could_not_be_said_is_refused(sentences, fault):
    with pytest.raises(KeyFault, match=fault):
        check_wording(Schema(sentences=sentences))


def test_every_default_passes_the_owners_check():
    check_wording(Schema(sentences={name: one.text for name, one in catalogue().items()}))
