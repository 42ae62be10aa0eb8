"""Background and public facts are kept, found and got back as stories are."""

import json
import shutil
from datetime import date

import pytest

from geode_tui.errors import GeodeError
from geode_tui.text.experience import months_worked
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards import card_edits
from tests.vault.sample import geode, holding, put
from tests.vault.test_format_v1_all_cards import FIXTURE

KINDS = [
    ("background", "B001", {"kind": "certificate", "name": "정보처리기사"}, "name"),
    ("public", "P001", {"text": "정보처리기사 응시자가 늘었다", "source": "가상 일보"}, "text"),
]


@pytest.mark.parametrize(("word", "card_id", "fields", "wording"), KINDS)
def test_a_cards_whole_life(tmp_path, word, card_id, fields, wording):
    file = put(tmp_path / "card.json", json.dumps(fields | {"confirmed": True}))
    assert geode(word, "add", file).data["confirmed"] is False
    assert geode(word, "confirm", card_id).data["confirmed_via"] == "shell"
    assert [(hit["id"], hit["kind"]) for hit in geode("search", "정보처리기사").data] == [(card_id, word)]

    vault = Vault()
    card_edits.edit_card(vault, card_id, {wording: "something else"})
    geode("history", card_id, "--restore", 1)
    geode(word, "remove", card_id)
    geode("trash", "restore", card_id)
    geode("backup", tmp_path / "all.zip")
    geode("restore", tmp_path / "all.zip", home=tmp_path / "other")
    assert geode(word, "show", card_id, home=tmp_path / "other").data.items() >= (fields | {"confirmed": True}).items()

    geode("purge", "정보처리기사", "--force")
    assert holding(vault.home, "정보처리기사") == [] and geode("validate").data["errors"] == []


@pytest.mark.parametrize(
    ("word", "fields", "cause"),
    [("public", {"text": "76%"}, "source"), ("background", {"kind": "skill"}, "Say what"),
     ("background", {"kind": "hobby", "name": "Go"}, "kind")],
)  # fmt: skip
def test_a_card_without_its_essentials_is_refused(tmp_path, word, fields, cause):
    with pytest.raises(GeodeError, match=cause):
        geode(word, "add", put(tmp_path / "card.json", json.dumps(fields)))


def test_each_kind_shows_in_the_trace(tmp_path):
    shutil.copytree(FIXTURE, tmp_path / "geode")
    assert "3 years" in geode("background", "list").text
    sources = {found["source"]["card_id"] for found in geode("trace", "A001/Q1").data}
    assert sources >= {"E001", "B002", "P001", "C000"}
    assert f"Source: {Vault().cards.get('P001').source}" in geode("trace", "A001/Q1").text


@pytest.mark.parametrize(
    ("periods", "months"),
    [
        (["2025.03 ~ 현재"], (12, 12)),
        (["Mar 2020 - Feb 2022", "Jan 2022 - Feb 2023"], (36, 36)),
        (["2020.01~2020.06", "2021.01~2021.06"], (12, 12)),
        (["2021 - 2023"], (14, 36)),
        (["2026.01 ~ 2026.12", "some time ago"], (2, 2)),
    ],
)
def test_months_worked(periods, months):
    assert months_worked(periods, date(2026, 2, 1)) == months
