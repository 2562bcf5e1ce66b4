import pytest

from slotwise.server import reloading
from tests.server.scripted import TO_READ_BACK, until


@pytest.fixture
def rewrite(park, server):
    """Saves the bikes as `edit` makes them, and waits until the server has looked."""
    path, tables = park / "tables/bike.csv", server.service.tables
    header, *rows = path.read_text("utf-8").splitlines()

    def save(edit):
        before = tables.faults
        lines = edit(header, rows)
        path.unlink() if lines is None else path.write_text("\n".join(lines), "utf-8")
        until(lambda: tables.faults is not before)

    return save


def test_new_rows_are_served_and_the_row_in_focus_stays_the_same_row(server, rewrite):
    server.say("ada", "a road bike")
    new = "Bar {One} [Two] & <b>,road,small,no,£9,1 kg,1"
    rewrite(lambda header, rows: [header, new, rows[0].replace("8.9", "9.9"), *rows[1:]])
    assert server.say("ada", "how heavy is it?")["text"] == "Try Swiftlet 1. It weighs 9.9 kg."
    assert server.say("new", "a road bike")["text"] == "Try Bar {One} [Two] & <b>."


def test_a_listed_row_keeps_its_place_when_one_before_it_goes(server, rewrite):
    listed = server.say("ada", "a road bike", "list them")["rows"]
    rewrite(lambda header, rows: [header, *rows[1:]])
    assert server.say("ada", "the third one")["rows"] == [listed[2]]


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda header, rows: [header, *rows[:-1], rows[-1][:12]], "bike.csv:"),
        (lambda header, rows: [header.replace("price", "cost"), *rows], "column 'price'"),
        (lambda header, rows: [header], "bike.csv"),
        (lambda header, rows: None, "No such file"),
    ],
    ids=["a cut row", "a missing column", "no rows", "no file"],
)
def test_a_broken_file_leaves_the_old_rows_until_it_is_mended(server, rewrite, edit, fault):
    rewrite(edit)
    assert fault in server.client.get("/ready").json()["table_faults"]["bike"]
    assert server.say("ada", "a road bike")["text"] == "Try Swiftlet 1."
    rewrite(lambda header, rows: [header, *rows[1:]])
    assert server.say("other", "a road bike")["text"] == "Try Swiftlet 3."


def ready(server):
    return server.client.get("/ready").json()


def test_a_file_that_lost_most_rows_is_held_back_and_then_served_with_a_warning(
    server, rewrite, monkeypatch
):
    rewrite(lambda header, rows: [header, rows[1]])
    assert "held back" in ready(server)["table_faults"]["bike"]
    assert server.say("ada", "a road bike")["text"] == "Try Swiftlet 1."
    monkeypatch.setattr(reloading, "SETTLING_SECONDS", 0)
    until(lambda: not ready(server)["table_faults"])
    assert "has 1 rows" in ready(server)["table_warnings"]["bike"]
    assert server.say("other", "a road bike")["text"] == "Try Swiftlet 3."


def test_a_booked_row_cannot_leave_its_table(server, rewrite):
    server.say("ada", *TO_READ_BACK, "yes")
    rewrite(lambda header, rows: [header, *(row for row in rows if "Packhorse" not in row)])
    assert "has no row for 'Packhorse'" in ready(server)["table_faults"]["bike"]


@pytest.fixture
def edit_schema(park, server):
    path = park / "assistant.yaml"
    text = path.read_text("utf-8")
    return lambda edit: path.write_text(edit(text), "utf-8")


def test_an_edited_schema_and_its_file_of_answers_are_followed(server, edit_schema, park):
    server.say("ada", "a road bike")
    edit_schema(lambda text: text + "answers_file: faq.csv\n")
    until(lambda: "faq.csv" in (ready(server)["schema_fault"] or ""))
    for day in ("Fridays", "Mondays"):
        (park / "faq.csv").write_text(f"question,answer\nDo you deliver?,Only on {day}.\n")
        until(lambda day=day: day in server.say(day, "Do you deliver?")["text"])
    assert ready(server)["schema_fault"] is None
    assert server.say("ada", "how heavy is it?")["rows"][0]["name"] == "Swiftlet 1"


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda text: text.replace("name_slot", "name_slo"), "assistant.yaml:"),
        (lambda text: text.replace("  greeting:", "  greting:"), "unknown sentence"),
        (lambda text: "format: 1", "no domain"),
    ],
)
def test_a_broken_schema_leaves_the_old_one_until_it_is_mended(server, edit_schema, edit, fault):
    edit_schema(edit)
    until(lambda: ready(server)["schema_fault"])
    assert fault in ready(server)["schema_fault"]
    assert "slotwise_schema_broken 1.0" in server.client.get("/metrics").text
    assert "8 am" in server.say("ada", "When are you open?")["text"]
    edit_schema(lambda text: text.replace("8 am", "7 am"))
    until(lambda: not ready(server)["schema_fault"])
    assert "7 am" in server.say("ada", "When are you open?")["text"]


def test_a_new_column_and_its_slot_may_be_saved_in_either_order(server, edit_schema, rewrite):
    edit_schema(lambda text: text.replace("      weight:", "      gears: {}\n      weight:"))
    until(lambda: "gears" in (ready(server)["schema_fault"] or ""))
    rewrite(lambda header, rows: [f"{header},gears", *(f"{row},21" for row in rows)])
    until(lambda: not ready(server)["schema_fault"])
    assert server.say("ada", "a road bike")["rows"][0]["gears"] == "21"
