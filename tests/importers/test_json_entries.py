import io
import json

import pytest

from slotwise.core.errors import ProjectError
from slotwise.importers.json_entries import json_entries
from slotwise.importers.source import Source

DOCUMENT = {"a, }": {"b": [1, "]"]}, "number": 12345, "é": None}


@pytest.mark.parametrize("chunk", [1, 2, 7, 1000])
@pytest.mark.parametrize("indent", [None, 4])
def test_entries_may_straddle_chunks(chunk, indent):
    def entries(value):
        return list(json_entries(io.StringIO(json.dumps(value, indent=indent)), chunk))

    assert entries(DOCUMENT) == list(DOCUMENT.items())
    assert entries([12345, DOCUMENT]) == [("0", 12345), ("1", DOCUMENT)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_source_takes_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "a.json").write_text(json.dumps(DOCUMENT, ensure_ascii=False), encoding=encoding)
    assert dict(Source(tmp_path).entries("a.json")) == DOCUMENT


@pytest.mark.parametrize("text", ["[1,\n2", "[1,\n]", "[1]\n[2]"])
def test_a_fault_is_named_with_its_line(tmp_path, text):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(ProjectError, match=r"a.json:[12]: not valid JSON"):
        list(Source(tmp_path).entries("a.json"))
