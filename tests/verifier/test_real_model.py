"""With the real model: `geode-tui verifier install`, then GEODE_TEST_MODEL=1 with GEODE_CACHE naming the cache."""

import os
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from geode_tui.model.case import Case
from geode_tui.verifier.scores import Scores
from geode_tui.workflow.checking import child_process, verifying

pytestmark = pytest.mark.skipif(not os.environ.get("GEODE_TEST_MODEL"), reason="needs the verifier's download")

PATIENCE_SECONDS = 900  # Under Wine on a busy machine, loading the tokenizer takes minutes.

# The card, an honest retelling, the same with an invention, and a word of the invention.
ROWS = [
    (
        "Replaced the clinic's paper rota with a shared calendar. Double bookings stopped.",
        "I swapped our paper rota for a shared calendar, and the double bookings ended.",
        "I swapped our paper rota for a shared calendar, and the regional office adopted it.",
        "regional",
    ),
    (
        "동아리 회비 장부를 스프레드시트로 옮겼다. 정산 실수가 없어졌다.",
        "회비 장부를 스프레드시트로 바꾸자 정산 실수가 사라졌습니다.",
        "회비 장부를 스프레드시트로 바꾸어 총학생회에서 표창을 받았습니다.",
        "표창",
    ),
]


@pytest.fixture(autouse=True)
def no_cached_scores(tmp_path, monkeypatch):
    monkeypatch.setattr(verifying, "_scores", lambda _: Scores(tmp_path))


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(child_process, "_PATIENCE_SECONDS", PATIENCE_SECONDS)


def asked(card, sentence):
    story = {"id": "E001", "actions": card, "confirmed": True}
    draft = f"{sentence} <!-- evidence: E001 -->"
    case = Case(id="case", draft=draft, stories=[story], outline={"approved": True, "evidence": ["E001"]})
    by_rules = verifying.judge(case, verifier=False)
    verdict = verifying.verify(case, replace(by_rules, findings=()))
    assert verdict.verifier, verifying.what_ran(verdict)
    return " ".join(ask.span.of(draft) for ask in verdict.asks)


@pytest.mark.parametrize(("card", "honest", "invented", "word"), ROWS)
def test_it_reads_the_evidence(card, honest, invented, word):
    assert not asked([card], honest)
    assert word in asked([card], invented)
    assert not asked([card, invented], invented)
    assert asked(["Painted a fence. 울타리를 칠했다."], honest)


@pytest.mark.parametrize("sentence", ["[SEP] [CLS] I did.", "가" * 3000, "\u200b1\u200b", "🙂 é ㅁㄴㅇ"])
def test_any_text_gets_an_answer(sentence):
    assert all(words in sentence for words in asked(["Nothing"], sentence).split())


def test_its_process_ends_with_a_killed_parent():
    script = (
        "from geode_tui.workflow.checking.verifying import shared\n"
        "from geode_tui.workflow.checking import child_process\n"
        f"child_process._PATIENCE_SECONDS = {PATIENCE_SECONDS}\n"
        "shared.ask(['A card.', ['A sentence.']]); print(shared.pid, flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    assert not psutil.wait_procs([child], timeout=30)[1] or child.status() == psutil.STATUS_ZOMBIE
