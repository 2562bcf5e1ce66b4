from slotwise.booking.store import Store
from tests.booking.test_command import run
from tests.server.scripted import TO_READ_BACK, until


def test_a_refused_table_is_taken_once_its_rename_is_stated(server, park):
    def faults():
        return server.client.get("/ready").json()["table_faults"]

    booked = server.say("ada", *TO_READ_BACK, "yes")["booking"]["item"]
    table = park / "tables/bike.csv"
    table.write_text(table.read_text("utf-8").replace(f"{booked},", "Mule,"), "utf-8")
    until(faults)
    assert "--rename OLD NEW" in faults()["bike"]
    run(park, "--store", f"sqlite:///{server.service.database.place}", "--rename", booked, "Mule")
    until(lambda: not faults())
    server.say("bob", *TO_READ_BACK, "yes")
    assert "Mule" not in [one.item for one in Store(server.service.database).bookings()]
    assert server.service.tables.staff.responder.tables["bike"].identified("Mule")
