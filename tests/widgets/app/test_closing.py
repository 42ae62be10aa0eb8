"""Keys as real terminals send them, and terminals that go away."""

import os
import signal
import sys

import psutil
import pytest

from tests.demo import demo_vault

pytest.importorskip("pty")
from tests.widgets.terminal import Terminal

pytestmark = pytest.mark.usefixtures("kiwi_file")

GEODE = [sys.executable, "-m", "geode_tui"]
F3, F4, CTRL_A, CTRL_S, CTRL_T = "\x1bOR", "\x1bOS", "\x01", "\x13", "\x14"
WITHOUT_SIGHUP = (
    "import signal, geode_tui.cli as c; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP]); c.main()"
)


@pytest.fixture
def demo():
    vault = demo_vault()
    vault.session.remember(application="A001", question="A001/Q2")
    return vault


def test_a_burst_of_keys_takes_effect_in_order_and_no_escape_code_is_typed(demo):
    demo.draft("A001/Q2").replace("An old text")
    modified = "one\x1b[27;5;13~two\x1b[13;2uthree\x1b[27;2;32~four five\x1b[27;5;127~\x1b[27;2;65~\x1b[1;3Dx"
    with Terminal(GEODE) as terminal:
        terminal.expect("old")
        terminal.send(f"{CTRL_A}{modified}{F3}{CTRL_A}Acme2\tBackend2{CTRL_S}{F4}{CTRL_A}조회{CTRL_T}\x11")
        terminal.wait(60)
        assert terminal.process.wait(5) == 0
    assert demo.draft("A001/Q2").read() == "one\ntwo\nthree four xA"
    added = demo.applications.listing().attached[-1]
    assert (added.company, added.position) == ("Acme2", "Backend2")
    assert demo.cards.stories()[-1].title == "조회"


@pytest.mark.parametrize("ending", ["hang up", "hang up without a signal", "terminate with nobody reading"])
def test_a_paste_into_a_form_outlives_the_terminal(demo, ending):
    with Terminal([sys.executable, "-c", WITHOUT_SIGHUP] if "without" in ending else GEODE) as terminal:
        terminal.expect("geode>")
        terminal.send(f"{F4}{CTRL_A}")
        terminal.expect("Esc")
        app = psutil.Process(terminal.process.pid)
        children = app.children(recursive=True)
        terminal.send("\x1b[200~마지막 문장\x1b[201~")
        terminal.expect("문장")
        terminal.send("\t" * 20)  # The screen is still being drawn when it goes.
        if ending.startswith("hang up"):
            terminal.hang_up()
        else:
            os.kill(app.pid, signal.SIGTERM)
        assert terminal.process.wait(30) == 0
        assert not any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children)
    assert "마지막 문장" in demo.unsaved.path.read_text(encoding="utf-8")


def test_a_hang_up_ends_the_app_while_it_waits_for_an_editor(demo):
    with Terminal(GEODE, VISUAL="sh -c 'echo editing; sleep 100' sh") as terminal:
        terminal.expect("geode>")
        terminal.send("last words\x07edit A001/Q2\r")
        terminal.expect("editing")
        terminal.hang_up()
        assert terminal.process.wait(30) == -signal.SIGHUP
    assert "last words" in demo.draft("A001/Q2").read()
