"""Tables behind a URL, on a real PostgreSQL."""

import pytest
import sqlalchemy as sql

from slotwise.core.state import Comparison
from slotwise.project.folder import Project
from slotwise.project.starting import start_project
from slotwise.tables import connecting
from slotwise.tables.table import Row
from tests.server.scripted import Script, Server, scripted_model

SHOP = """
create type state as enum ('active', 'draft');
create table item (
    id serial primary key, name text, rating real, price money, cost numeric, tags text[],
    features jsonb, details json, starts timestamptz, status state
);
insert into item values
    (1, 'Oak', 4.7, 40, 18, '{wood,"light, small"}', '["lift", "oiled"]',
     '{"colour": "brown", "supplier": "Acme"}', '2031-03-01 23:30+00', 'active'),
    (2, 'Ash', 4.6, 1200.5, 600, '{wood,large}', '["oiled"]', '{"colour": "white"}',
     '2031-03-01 10:00+00', 'active'),
    (3, 'Tin', null, 7, 3, null, 'null', null, null, 'active'),
    (4, 'Elm', 5, 70, 30, '{wood}', '[]', '{}', null, 'draft');
create materialized view frozen as select name, price from item;
create view cheap as select name, price from item where price < 50::money;
create table tour (
    id uuid primary key default gen_random_uuid(), name varchar(9), grade char(6),
    fee numeric(6, 2), leaves time, lasts interval, day date, guided boolean, published boolean
);
insert into tour (name, grade, fee, leaves, lasts, day, guided, published) values
    ('Cove', 'easy', 9.5, '09:30', '90 min', '2031-03-01', true, true),
    ('Peak', 'hard', 30, '14:00', '5 hours', '2031-04-01', false, true),
    ('Mine', 'hard', 5, '14:00', '1 hour', '2031-04-01', false, false);
create schema shop;
create table shop.item as select name, price from item where id > 2;
"""


@pytest.fixture(scope="module")
def database(cluster):
    engine = sql.create_engine(
        cluster.new_database().replace("postgresql:", "postgresql+psycopg:"), poolclass=sql.NullPool
    )
    with engine.begin() as connection:
        connection.exec_driver_sql(SHOP)
    return engine


def project_on(database, folder, table_name):
    url = str(database.url).replace("postgresql+psycopg:", "postgres:")
    start_project(folder, {"item": url}, table_names={"item": table_name})
    with (folder / "assistant.yaml").open("a", encoding="utf-8") as file:
        file.write("timezone: Asia/Tokyo\n")
    return Project(folder)


@pytest.fixture(scope="module")
def shop(database, tmp_path_factory):
    return project_on(database, tmp_path_factory.mktemp("shop") / "p", "item")


def names(table, wishes):
    return " ".join(row.values["name"] for row in table.find(wishes))


@pytest.mark.parametrize(
    ("wishes", "found"),
    [
        ({}, "Oak Ash Tin"),
        ({"rating": "4.7"}, "Oak"),
        ({"rating": Comparison(op="at_most", value="4.6")}, "Ash"),
        ({"price": "40"}, "Oak Tin"),
        ({"tags": "wood"}, "Oak Ash"),
        ({"tags": "light, small"}, "Oak"),
        ({"tags": Comparison(op="all_of", value=("wood", "large"))}, "Ash"),
        ({"tags": Comparison(op="any_of", value=("large", "metal"))}, "Ash"),
        ({"tags": Comparison(op="not", value="large")}, "Oak Tin"),
        ({"features": "lift"}, "Oak"),
        ({"starts": "2031-03-02"}, "Oak"),
    ],
)
def test_each_type_can_be_searched(shop, wishes, found):
    assert names(shop.tables["item"], wishes) == found


def test_a_row_is_shown_as_typed_in_the_projects_zone_and_without_what_is_internal(shop):
    assert shop.tables["item"].find({})[0].values == {
        "name": "Oak",
        "rating": "4.7",
        "price": "40",
        "tags": "wood; light, small",
        "features": "lift, oiled",
        "details": "colour: brown",
        "starts": "2031-03-02 08:30",
    }


def test_the_plain_types_and_a_key_that_is_a_uuid(database, tmp_path):
    table = project_on(database, tmp_path / "p", "tour").tables["item"]
    wishes = {
        "grade": "hard",
        "fee": "over 10",
        "leaves": "2pm",
        "day": "2031-04-01",
        "guided": "no",
    }
    assert [names(table, {slot: value}) for slot, value in wishes.items()] == ["Peak"] * 5
    (row,) = table.find(wishes)
    assert table.again([Row(str(row.id), {})]) == [row]
    assert (row.values["lasts"], row.values["grade"]) == ("05:00", "hard")


@pytest.mark.parametrize(
    ("table_name", "found"), [("frozen", "Oak Tin"), ("cheap", "Oak Tin"), ("shop.item", "Tin")]
)
def test_views_and_schemas(database, tmp_path, table_name, found):
    table = project_on(database, tmp_path / "p", table_name).tables["item"]
    assert names(table, {"price": "45"}) == found


def test_a_locked_table_times_out_and_ready_says_so(database, shop, monkeypatch, tmp_path):
    monkeypatch.setattr(connecting, "TIMEOUT_SECONDS", 1)
    server = Server(scripted_model(shop.path), Script(), store=f"sqlite:///{tmp_path}/s.db")
    try:
        with database.connect() as connection:
            connection.exec_driver_sql("alter table item add column extra text")
            ready = server.client.get("/ready")
            assert (ready.status_code, server.post("ada", "an oak").status_code) == (503, 503)
            assert "the table of item" in ready.text
        assert server.client.get("/ready").status_code == 200
    finally:
        server.stop()
