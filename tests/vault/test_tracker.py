"""tracker.json is shared with a program that knows no IDs."""

import json
import unicodedata

import pytest

from geode_tui.errors import GeodeError
from geode_tui.vault.vault import Vault
from tests.vault.sample import geode, put

KEYS = ["company", "position", "status", "applied_at", "url", "notes"]


def row(company, position="백엔드", **more):
    return dict.fromkeys(KEYS, "") | {"company": company, "position": position, "status": "draft"} | more


def outside(vault, *rows):
    put(vault.applications.tracker.path, json.dumps(rows, ensure_ascii=False, indent=2))


def stored(vault):
    return json.loads(vault.applications.tracker.path.read_bytes())


def ids():
    return [application.id for application in Vault().applications.all()]


def test_the_file_is_a_bare_array_of_six_keys_with_hangul_unescaped(vault):
    geode("apply", "add", "한빛랩", "백엔드")
    assert [list(entry) for entry in stored(vault)] == [KEYS]
    assert '"한빛랩"' in vault.applications.tracker.path.read_text()


def test_korean_names_are_told_apart(vault):
    geode("apply", "add", "한빛랩", "백엔드")
    geode("apply", "add", "누리소프트", "백엔드")
    geode("apply", "status", "누리소프트", "rejected")
    assert [entry["status"] for entry in stored(vault)] == ["draft", "rejected"]


def test_rows_are_followed_when_they_move_and_a_new_one_gets_a_new_id(vault):
    outside(vault, row("가"), row("나"))
    assert ids() == ["A001", "A002"]
    outside(vault, row("다"), row("나", status="offer"), row("가"))
    assert ids() == ["A003", "A002", "A001"]
    assert vault.applications.get("A002").status == "offer"


@pytest.mark.parametrize("name", ["(주)한빛랩", "한빛랩 주식회사", unicodedata.normalize("NFD", "한빛랩"), " 한빛 랩"])
def test_a_respelled_name_keeps_its_application(vault, name):
    outside(vault, row("한빛랩"))
    ids()
    outside(vault, row(name))
    assert ids() == ["A001"]


def test_a_renamed_row_is_found_by_its_url_and_never_by_its_place(vault):
    outside(vault, row("가", url="https://example.com/1"), row("나"))
    ids()
    outside(vault, row("라", "데이터", url="https://example.com/1"), row("마"))
    assert ids() == ["A001", "A003"]


def test_twins_keep_their_own_folders(vault):
    outside(vault, row("가", notes="봄"), row("가", notes="가을"))
    ids()
    geode("apply", "status", "A002", "rejected")
    assert [entry["status"] for entry in stored(vault)] == ["draft", "rejected"]
    outside(vault, *reversed(stored(vault)))
    assert ids() == ["A002", "A001"]
    outside(vault, stored(vault)[0])
    assert ids() == ["A002"]


def test_identical_twins_go_by_order(vault):
    outside(vault, row("가"), row("가"))
    ids()
    outside(vault, row("가", status="applied"), row("가"))
    assert [(found.id, found.status) for found in vault.applications.all()] == [("A001", "applied"), ("A002", "draft")]
    geode("apply", "remove", "A001")
    assert [entry["status"] for entry in stored(vault)] == ["draft"]


def test_a_vanished_row_detaches_and_keeps_its_drafts(filled):
    before, draft = stored(filled), filled.draft("A001/Q1").read()
    outside(filled)
    assert geode("apply", "list").data == []
    assert [found.id for found in filled.applications.listing().detached] == ["A001"]
    geode("apply", "relink", "A001")
    assert (stored(filled), ids(), filled.draft("A001/Q1").read()) == (before, ["A001"], draft)


def test_a_row_that_comes_back_takes_its_application_back(filled):
    before = stored(filled)
    outside(filled)
    assert ids() == []
    outside(filled, *before)
    assert ids() == ["A001"]


def test_a_detached_application_can_take_over_a_renamed_row(filled):
    outside(filled, row("Lark Pay", "Server"))
    assert ids() == ["A002"]
    filled.applications.reattach("A001", to="A002")
    assert ids() == ["A001"]
    assert filled.applications.get("A001").company == "Lark Pay"
    assert filled.draft("A001/Q1").read()


def test_a_byte_order_mark_and_odd_rows_survive_a_save(vault):
    odd = [row("가", status="ghosted", score=3, notes="\ud83d"), {"company": "no position"}, "text"]
    put(vault.applications.tracker.path, b"\xef\xbb\xbf" + json.dumps(odd).encode())
    geode("apply", "add", "나", "백엔드")
    assert stored(vault)[:3] == odd
    assert len(vault.applications.listing().problems) == 2
    geode("apply", "remove", "가")
    geode("trash", "restore", "a1")
    assert stored(vault)[:3] == odd


@pytest.mark.parametrize(("text", "line"), [('[\n{"company": "가",}\n]', 2), ("", 1), ('{"applications": []}', 1)])
def test_a_broken_tracker_is_named_and_never_overwritten(filled, text, line):
    put(filled.applications.tracker.path, text)
    with pytest.raises(GeodeError, match=f"tracker.json, line {line}"):
        geode("apply", "add", "나", "백엔드")
    assert filled.applications.tracker.path.read_text() == text
    assert ids() == ["A001"]


def test_an_open_vault_does_not_overwrite_another_writers_row(vault):
    vault.applications.all()
    geode("apply", "add", "가", "백엔드")
    vault.applications.update("A001", lambda found: found.changed(blind=True))
    outside(vault, *stored(vault), row("나"))
    vault.applications.update("A001", lambda found: found.changed(row=found.row.changed(notes="메모")))
    assert [(entry["company"], entry["notes"]) for entry in stored(vault)] == [("가", "메모"), ("나", "")]
