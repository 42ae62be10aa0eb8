"""A stand-in for Kiwi, for tests of the analyser's process: it loads at once, where Kiwi takes seconds."""

import os

import pytest

from geode_tui.workflow.checking import analyser

_SOURCE = """
import os, sys, types

class Kiwi:
    def __init__(self, **options):
        print("noise"), print("more noise", file=sys.stderr)
        self.calls = 0

    def tokenize(self, text):
        if "죽" in text:
            os._exit(9)
        self.calls += 1
        return [types.SimpleNamespace(form=text, tag=str(self.calls), start=0, end=len(text))]
"""


@pytest.fixture
def kiwi_file(tmp_path_factory, monkeypatch):
    """Any process started from now on imports this file for Kiwi, and must not be the shared analyser."""
    path = tmp_path_factory.mktemp("kiwi") / "kiwipiepy.py"
    path.write_text(_SOURCE, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(path.parent), prepend=os.pathsep)
    before = analyser.shared.pid
    yield path
    assert analyser.shared.pid == before, "later tests would get the stand-in's tokens"
