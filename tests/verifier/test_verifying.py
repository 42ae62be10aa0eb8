import json
from dataclasses import replace

import pytest

from geode_tui import check_case
from geode_tui.cli import main
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Span
from geode_tui.vault.vault import Vault
from geode_tui.verifier import files
from geode_tui.verifier.reading import Reading
from geode_tui.workflow.checking import verifying
from tests.gates.facts.cases import case_of
from tests.verifier.fake import fake_verifier, pretend_installed  # noqa: F401

DRAFT = (
    "I moved the invoices to a queue. The work was a pleasure. <!-- evidence: E001 -->\n\n"
    "I wrote the runbooks. They were a joy to write. <!-- evidence: E002 -->"
)
CASE = {
    "id": "case",
    "draft": DRAFT,
    "outline": {"approved": True, "evidence": ["E001", "E002"]},
    "stories": [
        {"id": "E001", "actions": ["Tidied the logs", "Moved 40 invoices to a queue"], "confirmed": True},
        {"id": "E002", "actions": ["Wrote the runbooks"], "confirmed": True},
    ],
}


def case(draft=DRAFT):
    return Case.model_validate(CASE | {"draft": draft})


@pytest.fixture
def fake(request):
    return request.getfixturevalue("fake_verifier")


def test_an_ask_quotes_the_doubted_words_beside_the_nearest_passage(fake):
    fake.doubted = ["the invoices"]
    verdict = verifying.judge(case())
    (ask,) = verdict.asks
    assert (ask.span.of(DRAFT), ask.rule, ask.nearest.text) == (
        "the invoices",
        "verifier",
        "Moved 40 invoices to a queue",
    )
    assert verdict.verifier and verdict.passed
    assert [trace.source for trace in verdict.traces if trace.span.overlaps(ask.span)] == [None]


@pytest.mark.parametrize(("level", "stays"), [("block", True), ("ask", True), ("doubt", False)])
def test_it_quiets_a_doubt_and_nothing_else(fake, level, stays):
    rule = next(it for it in RULES.values() if it.level == level)
    finding = Finding(rule.gate, "block" if level == "block" else "warn", Span(2, 7), "", "", rule=rule.name)
    by_rules = replace(verifying.judge(case(), verifier=False), findings=(finding,))
    assert verifying.verify(case(), by_rules).findings == ((finding,) if stays else ())


@pytest.mark.parametrize(("words", "gate"), [("90 invoices", "claim"), ("I moved", "number")])
def test_what_a_rule_has_blocked_is_not_asked_about_too(fake, words, gate):
    fake.doubted, fake.gate = [words], gate
    edited = case(DRAFT.replace("the invoices", "90 invoices"))
    stops = [it for it in verifying.judge(edited).findings if it.blocks or it.asks]
    assert [(it.gate, it.blocks) for it in stops] == [("number", True)]


def test_the_cursors_paragraph_is_read_first_and_then_only_what_changed(fake):
    verifying.verify(case(), verifying.judge(case(), verifier=False), near=DRAFT.index("joy"))
    assert fake.read[:2] == ["They were a joy to write.", "I wrote the runbooks."] and len(fake.read) == 4
    fake.read.clear()
    verifying.judge(case(DRAFT.replace("a pleasure", "a delight")))
    assert fake.read == ["The work was a delight."]


def test_scores_outlast_the_process_and_hold_no_text(fake):
    verifying.judge(case())
    verifying._scores.cache_clear()
    fake.read.clear()
    assert verifying.judge(case()).verifier and not fake.read
    stored = (files.folder() / "scores.sqlite").read_bytes()
    assert b"invoices" not in stored and b"runbooks" not in stored


def test_a_broken_score_cache_costs_only_time(fake):
    (files.folder() / "scores.sqlite").write_text("no database " * 100)
    assert verifying.judge(case()).verifier


def test_a_cancelled_check_keeps_its_asks_but_does_not_claim_to_have_read_all(fake):
    fake.doubted = ["pleasure", "joy"]
    verdict = verifying.verify(case(), verifying.judge(case(), verifier=False), cancelled=lambda: bool(fake.read))
    assert not verdict.verifier and [it.span.of(DRAFT) for it in verdict.asks] == ["pleasure"]
    assert [it.span.of(DRAFT) for it in verifying.verify(case(), verdict).asks] == ["pleasure", "joy"]


def test_every_check_uses_it_unless_told_not_to(fake, tmp_path, capsys):
    def gate(*options):
        main(["gate", str(path), *options])
        return json.loads(capsys.readouterr().out)["verifier"]

    (path := tmp_path / "cases.jsonl").write_text(json.dumps(CASE))
    assert gate() and check_case(CASE)["verifier"]
    assert not gate("--no-verifier") and not check_case(CASE, verifier=False)["verifier"]
    Vault().settings.update(lambda settings: settings.changed(verifier=False))
    assert not gate() and not check_case(CASE)["verifier"]


def test_with_damaged_files_it_says_so_and_checks_by_rules(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GEODE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(verifying, "shared", verifying._Verifier())
    pretend_installed()
    (path := tmp_path / "cases.jsonl").write_text(json.dumps(CASE).replace("the invoices", "90 invoices"))
    assert main(["gate", str(path)]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["verifier"] is False
    assert "damaged" in printed.err and "verifier install" in printed.err


def test_the_download_is_offered_once(tmp_path, monkeypatch):
    monkeypatch.setenv("GEODE_CACHE", str(tmp_path / "cache"))
    assert [verifying.claim_offer(Vault()) for _ in range(2)] == [True, False]


def test_its_ask_stands_for_a_rules_doubt_in_the_same_sentence(fake):
    rule = next(it for it in RULES.values() if it.level == "doubt")
    fake.doubted = ["the invoices"]
    doubt = Finding(rule.gate, "warn", Span(2, 7), "", "", rule=rule.name)
    by_rules = replace(verifying.judge(case(), verifier=False), findings=(doubt,))
    assert [it.span.of(DRAFT) for it in verifying.verify(case(), by_rules).findings] == ["the invoices"]


@pytest.mark.parametrize(("gate", "card"), [("claim", "E001"), ("company", "C001")])
def test_the_nearest_passage_is_about_whom_the_ask_is_about(fake, gate, card):
    fake.doubted, fake.gate = ["I moved"], gate
    facts = [{"id": "C001", "text": "Our team moved the invoices to a queue"}]
    cited = case(DRAFT.replace("E001", "E001,C001")).changed(facts=facts)
    by_rules = replace(verifying.judge(cited, verifier=False), findings=())
    assert [it.nearest.card_id for it in verifying.verify(cited, by_rules).asks] == [card]


def test_a_vault_of_a_newer_format_stops_no_check_that_needs_none(tmp_path):
    (vault := Vault()).create()
    (vault.store.root / "format.toml").write_text("version = 99")
    (path := tmp_path / "cases.jsonl").write_text(json.dumps(CASE))
    assert main(["story", "list"]) == 2
    assert main(["gate", str(path)]) == 0 and check_case(CASE)["passed"]


def test_a_doubt_stands_when_the_verifier_only_saw_the_blocked_words(fake):
    fake.doubted = ["the invoices"]
    doubt = RULES["claim_words"].finding(Span(26, 31), "", "")
    block = RULES["number_absent"].finding(Span(12, 20), "", "")
    by_rules = replace(verifying.judge(case(), verifier=False), findings=(block, doubt))
    assert verifying.verify(case(), by_rules).findings == (block, doubt)


def test_a_deed_that_stands_on_the_card_word_for_word_is_not_asked_about(fake):
    fake.doubted = ["runbooks."]
    stories = [{"id": "E002", "title": "Docs", "actions": ["Wrote the runbooks", "Left"], "confirmed": True}]
    cited = case().changed(stories=stories)
    assert verifying.judge(cited.changed(draft="I wrote the runbooks. <!-- evidence: E002 -->")).asks
    assert not verifying.judge(cited.changed(draft="Wrote the runbooks. <!-- evidence: E002 -->")).asks


@pytest.mark.parametrize(("sentence", "is_asked"), [("I painted the hall.", True), ("강당을 칠했습니다.", False)])
def test_korean_needs_a_higher_score(fake, monkeypatch, sentence, is_asked):
    monkeypatch.setattr(verifying.shared, "read", lambda pairs: [Reading(0, "claim", 0, 3) for _ in pairs])
    verdict = verifying.judge(case_of(sentence, {"actions": ["Painted things"]}))
    assert any(it.rule == "verifier" for it in verdict.asks) is is_asked
