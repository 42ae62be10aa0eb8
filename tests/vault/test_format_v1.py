"""A fictional vault in format version 1. Every later release must pass this with the fixture and the test unchanged."""

import shutil
from pathlib import Path

import pytest

from geode_tui.vault.vault import Vault
from tests.vault.sample import geode, records

FIXTURE = Path(__file__).parents[1] / "fixtures/vault_v1"
KOREAN = (
    "동아리 예약 서비스의 목록 조회가 느렸습니다. MySQL 실행 계획을 읽고 복합 인덱스를 추가했습니다. "
    "목록 조회가 1.2초에서 0.3초로 줄었습니다.\n\n"
    "고치기 전에 원인을 확인합니다.\n\n한빛페이는 결제 서비스를 운영합니다."
)
ENGLISH = (
    "The nightly import often failed. I read the logs and added a retry to the import script. "
    "Failures fell from 6 a month to 1 a month."
)


@pytest.fixture
def vault(tmp_path):
    return Vault(shutil.copytree(FIXTURE, tmp_path / "geode"))


def fields(reply, *names):
    return [tuple(entry[name] for name in names) for entry in reply.data]


def test_it_opens_whole_and_reading_rewrites_nothing(vault):
    before = records(vault)
    assert geode("validate").data["errors"] == []
    assert fields(geode("apply", "list"), "id", "company", "status") == [
        ("A001", "한빛페이", "draft"),
        ("A002", "Larkfield", "interview"),
        ("A004", "여울게임즈", "rejected"),
    ]
    assert fields(geode("story", "list"), "id", "confirmed", "disclosure") == [
        ("E001", True, "allowed"),
        ("E002", True, "allowed"),
        ("E004", True, "blocked"),
        ("E005", False, "anonymize"),
    ]
    assert fields(geode("value", "list"), "id", "confirmed", "stories") == [("V001", True, ["E001", "E002"])]
    assert fields(geode("fact", "list"), "id", "confirmed") == [("C001", True)]
    assert fields(geode("question", "list", "A001"), "id", "min", "max", "count") == [
        ("A001/Q1", None, 500, "chars_no_spaces"),
        ("A001/Q3", 100, 1000, "bytes_euckr"),
    ]
    assert fields(geode("memory", "list"), "id", "scope", "type") == [
        ("M003", "project", "decision"),
        ("M001", "user", "preference"),
    ]
    assert geode("context", "career").data["summary"] == "백엔드 개발자 (9개월), skills: Python/SQL, seeking: 서버 개발"
    assert geode("context", "profile").data["confirmed"]
    assert geode("context", "diff").data["since"].startswith("2026-12-01")
    assert geode("history", "A001/Q1", "--show", 1).text == "첫 초안입니다."
    assert fields(geode("history", "E001"), "number") == [(1,)]
    assert records(vault) == before


def test_the_details_of_each_record_are_there(vault):
    first, second = vault.applications.get("A001"), vault.applications.get("A002")
    assert (first.deadline.isoformat(), first.blind, first.extra) == (
        "2026-12-23T17:00:00+09:00",
        True,
        {"연봉": "협의"},
    )
    assert first.posting.requirements[0].stories == ["E001"]
    assert "느린 쿼리" in vault.posting("A001").read()
    assert [(step.status, step.name) for step in second.steps][-2:] == [("interview", ""), ("interview", "1차 면접")]
    assert (str(second.follow_up), vault.applications.get("A004").closing_reason) == ("2027-01-15", "withdrawn")
    assert [found.id for found in vault.applications.listing().detached] == ["A005"]
    submitted = vault.submissions.get("A002")
    assert [(answer.text, answer.stories[0].id) for answer in submitted.answers] == [(ENGLISH, "E002")]
    assert submitted.answers[0].claims and [left.id for left in submitted.left_out] == ["A002/Q2"]
    settings = vault.settings.load()
    assert (settings.theme, settings.keys, settings.memory.patterns) == ("light", {"zoom": "f12"}, ["^nb:"])
    assert vault.profile.load().private_terms[0].generalisation == "사내 시스템"
    assert (vault.session.bookmark("question"), vault.journal.recent(1)[0].event) == ("A001/Q1", "run_ended")


def test_its_approvals_still_hold(vault):
    assert geode("status", "A001/Q1").data["stage"] == "USER_APPROVED"
    assert geode("export", "A001/Q1").text == KOREAN
    assert geode("export", "A002/Q1").text == ENGLISH


def test_its_trash_restores_and_its_ids_go_on(vault):
    for record_id in ("A003", "A001/Q2", "E003"):
        geode("trash", "restore", record_id)
    assert geode("apply", "add", "새 회사", "서버").data["id"] == "A006"
    assert geode("memory", "add", "새 기억").data["id"] == "M004"
    assert geode("validate").data["errors"] == []
