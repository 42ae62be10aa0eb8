import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from geode_tui.gates.registry import check
from geode_tui.workflow.checking.analyser import Analyser, AnalyserError, judge
from tests.gates.facts.cases import ENGLISH, KOREAN, case_of


@pytest.fixture
def analyser(kiwi_file):
    analyser = Analyser()
    yield analyser
    analyser.shutdown()


def test_english_never_starts_it(analyser):
    assert not check(case_of("I cut waste by 90%.", ENGLISH), analyser.tokenise).passed
    assert analyser.pid is None


def test_a_text_is_tokenised_once_and_nothing_reaches_the_terminal(analyser, capfd):
    first, english, again = analyser.tokenise(["가", "a", "가"])
    assert first == again == analyser.tokenise(["가"])[0] and english == []
    assert analyser.tokenise(["나"])[0][0].tag == "2"
    assert capfd.readouterr() == ("", "")


def test_it_is_started_again_after_dying(analyser):
    analyser.tokenise(["가"])
    first = analyser.pid
    psutil.Process(first).kill()
    assert analyser.tokenise(["나"])[0][0].form == "나"
    assert analyser.pid not in (None, first)


def test_a_child_that_keeps_dying_is_an_error_and_no_pass(analyser):
    with pytest.raises(AnalyserError, match="exit code 9"):
        check(case_of("죽었습니다.", KOREAN), analyser.tokenise)
    assert analyser.tokenise(["가"])[0]


def test_the_error_says_why_it_cannot_load(analyser, kiwi_file):
    kiwi_file.write_text("raise ImportError('no model here')")
    with pytest.raises(AnalyserError, match="no model here"):
        analyser.tokenise(["가"])


def test_it_imports_nothing_from_the_current_directory(analyser, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    (tmp_path / "here" / "json.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path / "here")
    assert analyser.tokenise(["가"])[0]


def test_it_does_not_outlive_a_killed_parent(kiwi_file):
    script = f"from {Analyser.__module__} import *; tokenise(['\\uac00']); print(shared.pid, flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    # With no process to reap it, as in some containers, an orphan that has ended stays a zombie.
    _, alive = psutil.wait_procs([child], timeout=5)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_importing_it_loads_neither_the_gates_nor_kiwi():
    script = f"import sys, {Analyser.__module__}; print([m for m in sys.modules if 'gates' in m or 'kiwi' in m])"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_threads_get_their_own_verdicts():
    cases = [case_of(f"도시락 {number}개를 버렸습니다.", KOREAN) for number in range(301, 317)]
    with ThreadPoolExecutor(4) as pool:
        quotes = [verdict.blocks[0].span.of(verdict.draft) for verdict in pool.map(judge, cases)]
    assert quotes == [f"{number}개" for number in range(301, 317)]
