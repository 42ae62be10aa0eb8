"""The real program in a real pseudo-terminal."""

import signal
import sys
import time

import psutil
import pytest

from tests.demo import demo_vault

pytest.importorskip("pty")
from tests.widgets.terminal import Terminal

pytestmark = pytest.mark.usefixtures("kiwi_file")

GEODE = [sys.executable, "-m", "geode_tui"]


def _eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def _gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_hangul_arrives_whole_without_kitty_key_reporting():
    vault = demo_vault()
    with Terminal(GEODE, TERM_PROGRAM="iTerm.app", LC_TERMINAL="iTerm2") as terminal:
        terminal.expect("Hiring")
        terminal.send("자기소개서")
        terminal.expect("서")
        terminal.send("\x11")
        terminal.wait(30)
        assert terminal.process.wait(30) == 0
        assert not any(f"\x1b[>{flags}u".encode() in terminal.output for flags in range(1, 32))
    assert "자기소개서" in vault.draft("A002/Q1").read()


@pytest.mark.parametrize("ending", ["hang up", "terminate", "kill"])
def test_typing_survives_the_end_and_no_child_does(ending):
    vault = demo_vault()
    vault.session.remember(application="A001", question="A001/Q2")
    with Terminal(GEODE) as terminal:
        terminal.expect("Quality")
        app = psutil.Process(terminal.process.pid)
        children = app.children(recursive=True)
        assert children
        terminal.send("끝까지 남을 글")
        terminal.expect("글")
        if ending == "hang up":
            terminal.hang_up()
        elif ending == "terminate":
            app.send_signal(signal.SIGTERM)
        else:
            _eventually(lambda: terminal.wait(0.05) or "끝까지 남을 글" in vault.draft("A001/Q2").read())
            app.kill()
        _eventually(lambda: (ending != "hang up" and terminal.wait(0.05)) or all(map(_gone, [app, *children])))
    assert "끝까지 남을 글" in vault.draft("A001/Q2").read()


def test_the_demo_leaves_nothing_behind(tmp_path):
    (tmp_path / "scratch").mkdir()
    with Terminal([*GEODE, "demo"], TMPDIR=str(tmp_path / "scratch")) as terminal:
        terminal.expect("Larkfield")
        terminal.send("\x11")
        terminal.wait(30)
        assert terminal.process.wait(30) == 0
    assert [path.name for path in tmp_path.rglob("*")] == ["scratch"]
