import pytest

from tests.server.scripted import until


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
    assert server.say("ada", "how heavy is it?")["text"] == "Try Swiftlet 1. The weight is 9.9 kg."
    assert server.say("new", "a road bike")["text"] == "Try Bar {One} [Two] & <b>."


def test_a_listed_row_keeps_its_place_when_one_before_it_goes(server, rewrite):
    listed = server.say("ada", "a road bike", "list them")["rows"]
    rewrite(lambda header, rows: [header, *rows[1:]])
    assert server.say("ada", "the third one")["rows"] == [listed[2]]


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda header, rows: [header, rows[0].replace("£22", "dear"), *rows[1:]], "bike.csv:2"),
        (lambda header, rows: [header.replace("price", "cost"), *rows], "column 'price'"),
        (lambda header, rows: [header], "bike.csv"),
        (lambda header, rows: None, "No such file"),
    ],
    ids=["a bad cell", "a missing column", "no rows", "no file"],
)
def test_a_broken_file_leaves_the_old_rows_until_it_is_mended(server, rewrite, edit, fault):
    rewrite(edit)
    assert fault in server.client.get("/ready").json()["table_faults"]["bike"]
    assert server.say("ada", "a road bike")["text"] == "Try Swiftlet 1."
    rewrite(lambda header, rows: [header, *rows[1:]])
    assert server.say("other", "a road bike")["text"] == "Try Swiftlet 3."
