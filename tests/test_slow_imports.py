"""A slow library loads on first use. Each case runs in a fresh interpreter."""

import subprocess
import sys

import pytest

from tests.demo import demo_vault

SLOW = {
    *("numpy", "tokenizers", "sentencepiece", "huggingface_hub", "onnxruntime", "torch", "kiwipiepy"),
    *("anthropic", "mcp"),
    *("reportlab", "docx", "hwpx", "openpyxl", "icalendar", "lxml", "PIL"),
    *("pypdf", "pypdfium2", "pdfminer", "pdfplumber"),
}
SCREEN = {"textual", "rich.console"}
# Word lists, patterns and the writer of TOML: the first frame needs none of them.
LATER = {"tomlkit", "geode_tui.text.lexicon", "geode_tui.text.sentences", "geode_tui.workflow.outbound"}
GATES = {f"geode_tui.{name}" for name in ("gates.facts", "gates.form", "gates.advice", "workflow.checking.analyser")}
CASES = {
    "listing": ("assert main(['apply', 'list']) == 0", SLOW | SCREEN | {"tomlkit"}),
    "help, which loads every command": ("assert main(['help']) == 0", SLOW | SCREEN),
    "the app's modules": ("import geode_tui.app", SLOW | LATER | GATES),
    "the dashboard, with an English draft checked": (
        """
import asyncio
from geode_tui.vault.vault import Vault
from tests.widgets.driver import running

async def start():
    async with running(Vault()) as driver:
        assert "90%" in driver.screen_text()

asyncio.run(start())
""",
        SLOW,
    ),
}


@pytest.mark.parametrize(("code", "deferred"), CASES.values(), ids=CASES)
def test_no_slow_library_loads_at_start(code, deferred, pytestconfig):
    demo_vault()
    script = f"import sys\nfrom geode_tui.cli import main\n{code}\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert done.returncode == 0, done.stderr
    assert deferred & set(done.stdout.splitlines()[-1].split()) == set()
