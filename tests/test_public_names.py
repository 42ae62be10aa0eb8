import pytest

from geode_tui import check_case
from geode_tui.errors import GeodeError


def test_check_case_takes_and_gives_plain_data():
    story = {"id": "E001", "actions": ["Fixed 3 bugs"], "confirmed": True}
    case = {"id": "x", "outline": {"approved": True, "evidence": ["E001"]}, "stories": [story]}
    assert check_case(case | {"draft": "I fixed three bugs. <!-- evidence: E001 -->"})["passed"]
    verdict = check_case(case | {"draft": "I fixed 30 bugs. <!-- evidence: E001 -->"})
    assert [finding["gate"] for finding in verdict["findings"] if finding["severity"] == "block"] == ["number"]
    with pytest.raises(GeodeError, match="draft"):
        check_case(case)
