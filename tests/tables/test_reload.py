import pytest

from slotwise.core.errors import ProjectError
from slotwise.tables.reload import reloaded

DAMAGED = """\
name,setting,beds,sauna,price,check_in,units
Otter Holt,lake,4,yes,£165,3 pm,1
Kingfisher,lake,2,no,2 pm,3
Reed Cutter,lake,6,no,£15o,4 pm,2
Boathouse Loft,lake,8,yes,£26
Heron Nest,4,yes,£90,3 pm,1,
Dipper,lake,2,no,Ask for price,3 pm,1
"""


def test_a_damaged_file_is_refused_with_each_line(demo_project, tmp_path):
    (tmp_path / "t.csv").write_text(DAMAGED, encoding="utf-8")
    old = demo_project.tables["cabin"]
    with pytest.raises(ProjectError) as caught:
        reloaded("cabin", old.domain, tmp_path / "t.csv", old)
    faults = [line.rpartition("t.csv:")[2] for line in str(caught.value).splitlines()[:-1]]
    assert {fault[0] for fault in faults} == set("3456")
    assert "4: price '£15o' is not a price" in faults
    assert "5: 5 cells under 7 headings: the row is cut short or shifted" in faults
