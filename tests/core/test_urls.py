import pytest
import sqlalchemy as sql
from hypothesis import given
from hypothesis import strategies as st

from slotwise.core.urls import fill_in, with_whole_password


@pytest.mark.parametrize(
    ("url", "value", "expected"),
    [
        ("https://example.org/a?t=${X}&b=1", "a&b=#", "https://example.org/a?t=a%26b%3D%23&b=1"),
        ("https://example.org/${X}", "T1/B2?x", "https://example.org/T1/B2%3Fx"),
        ("https://shop:${X}@example.org", "p@ss/", "https://shop:p%40ss%2F@example.org"),
        ("https://${X}/a", "example.org:8443", "https://example.org:8443/a"),
        ("${X}/a", "https://example.org/v1", "https://example.org/v1/a"),
        ("sqlite:///${X}/store.sqlite", "/srv/my shop", "sqlite:////srv/my%20shop/store.sqlite"),
    ],
)
def test_a_variable_stays_in_its_part(url, value, expected):
    assert fill_in(url, {"X": value}) == expected


@given(st.text(st.characters(codec="utf-8"), min_size=1))
def test_any_password_reaches_the_database_whole(password):
    filled = fill_in("postgresql://shop:${X}@db.example.org/shop", {"X": password})
    url = sql.make_url(with_whole_password(filled))
    assert (url.password, url.host, url.database) == (password, "db.example.org", "shop")


@pytest.mark.parametrize("password", ["p@ss", "p@ss@w/rd", "@", "p%40ss"])
def test_a_password_that_is_written_out_may_hold_an_at_sign(password):
    written = f"postgresql://shop:{password}@db.example.org/shop?application_name=a@b"
    url = sql.make_url(with_whole_password(written))
    assert (url.password, url.host) == (password.replace("%40", "@"), "db.example.org")
