import pytest

from slotwise.core.errors import ProjectError
from slotwise.files import MOST_FILE_BYTES, decode, json_lines, parse_json, read_text, replacing


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["x", "é", "£5", "£5,m²", "a,€5,½", "“Zoë”", "charset=cp1252 é"])
def test_short_files_are_read_as_written(text, encoding):
    assert decode(text.encode(encoding), "file") == text


def test_binary_data_is_refused():
    with pytest.raises(ProjectError, match="file:2: holds a NUL"):
        decode(b"a\nb\0", "file")


def test_a_large_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MOST_FILE_BYTES + 1)
    with pytest.raises(ProjectError, match="the limit is 500 MB"):
        read_text(tmp_path / "big")


@pytest.mark.parametrize("depth", [51, 100_000])
def test_deep_json_is_refused(depth):
    with pytest.raises(ProjectError, match="file:1: the JSON is nested more than 50 deep"):
        parse_json("[" * depth + "]" * depth, "file")


@pytest.mark.parametrize("text", ['"\\ud800"', "1" * 5000, "{,}"])
def test_bad_json_names_its_line(text):
    with pytest.raises(ProjectError, match="file:7: not valid JSON"):
        parse_json(text, "file", 7)


def test_json_lines_break_only_at_line_ends(tmp_path):
    (tmp_path / "a").write_bytes('"a\u2028b"\r\n\r\n2\r3'.encode())
    assert list(json_lines(tmp_path / "a")) == [(1, "a\u2028b"), (3, 2), (4, 3)]


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(KeyError), replacing(tmp_path / "a") as scratch:
        scratch.write_text("new")
        raise KeyError
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
