"""What only a Windows build of Python can show. `.ci/windows` runs it under Wine."""

import asyncio
import ctypes
import json
import subprocess
import sys
import threading

import pytest

from geode_tui.exchange.clipboard import copy_with_tool
from geode_tui.exchange.file_search import typed_path
from geode_tui.strings import locale_language
from geode_tui.vault.files import WriteError
from geode_tui.workflow.editing.outside_editor import edit_outside
from tests.demo import demo_vault
from tests.widgets.driver import running

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

IN_KOREAN_CONSOLE = """
import ctypes, sys
from geode_tui.cli import main
ctypes.windll.kernel32.GetConsoleOutputCP = lambda: 949
sys.exit(main())
"""


def test_a_save_waits_for_a_reader_and_names_one_that_stays():
    draft = demo_vault().draft("A001/Q1")
    with draft.path.open("rb") as reader:
        with pytest.raises(WriteError, match=r"Q1\.md"):
            draft.replace("refused")
        threading.Timer(0.2, reader.close).start()
        draft.replace("saved")
    assert draft.read() == "saved"


async def test_timers_leave_the_threads_free_for_saving():
    async with running(demo_vault()) as driver:
        for _ in range(40):
            driver.app.set_timer(60)
        await asyncio.sleep(0.1)
        assert await asyncio.wait_for(driver.state.runner.work(lambda: "saved"), 30) == "saved"


@pytest.mark.parametrize(("identifier", "expected"), [(0x412, "ko"), (0x409, "en")])
def test_the_language_is_that_of_windows(monkeypatch, identifier, expected):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(ctypes.windll.kernel32, "GetUserDefaultUILanguage", lambda: identifier)
    assert locale_language() == expected


def test_hangul_reaches_the_clipboard(monkeypatch):
    import pyperclip

    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    assert copy_with_tool("첫 줄\n둘째 줄 😀") == "Windows"
    assert pyperclip.paste() == "첫 줄\r\n둘째 줄 😀"


@pytest.mark.parametrize("editor", ['"{}\\code.cmd" --wait', "{}\\code.cmd", "code --wait"])
def test_the_editor_may_be_a_batch_file_in_a_folder_with_spaces(tmp_path, monkeypatch, editor):
    (folder := tmp_path / "Program Files").mkdir()
    (folder / "code.cmd").write_bytes(b'@if "%~1"=="--wait" shift\r\n@echo edited> "%~1"\r\n')
    monkeypatch.setenv("PATH", str(folder), prepend=";")
    monkeypatch.setenv("VISUAL", editor.format(folder))
    vault = demo_vault()
    assert edit_outside(vault, "A001/Q1")
    assert vault.draft("A001/Q1").read() == "edited\n"


def test_a_pipe_gets_the_consoles_code_page_and_json_suits_any(monkeypatch):
    def output(*words):
        return subprocess.check_output([sys.executable, "-c", IN_KOREAN_CONSOLE, *words])

    monkeypatch.delenv("MSYSTEM", raising=False)
    output("apply", "add", "한빛랩😀", "백엔드")
    assert "백엔드" in output("apply", "list").decode("cp949")
    assert json.loads(output("apply", "list", "--json").decode("ascii"))[0]["company"] == "한빛랩😀"


def test_a_dropped_file_is_read_in_each_form():
    dropped = ["& 'C:\\내 문서\\a.pdf'", '"C:\\내 문서\\a.pdf"', "file:///C:/내%20문서/a.pdf"]
    assert {typed_path(text) for text in dropped} == {"C:\\내 문서\\a.pdf"}
