"""Stands in for the model's process, so that all around it is tested without the download."""

import pytest

from geode_tui.verifier import files, scores
from geode_tui.verifier.reading import Reading
from geode_tui.workflow.checking import verifying


class FakeVerifier:
    def __init__(self):
        self.doubted = []
        """Words that it doubts wherever the evidence lacks them."""
        self.gate = "claim"
        self.read = []
        """Every sentence that it was given, in order."""

    def __call__(self, pairs):
        self.read += [pair.sentence for pair in pairs]
        return [self._reading(pair) for pair in pairs]

    def _reading(self, pair):
        for words in self.doubted:
            if (start := pair.sentence.find(words)) >= 0 and words not in pair.evidence:
                return Reading(9, self.gate, start, start + len(words))
        return Reading(-9, "claim", 0, 1)


def pretend_installed():
    files.folder().mkdir(parents=True)
    for file in files.BASE_FILES:
        (files.folder() / file.name).write_text("not a model")


@pytest.fixture
def fake_verifier(tmp_path, monkeypatch):
    fake = FakeVerifier()
    monkeypatch.setenv("GEODE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(scores, "_model_hash", bytes)
    monkeypatch.setattr(verifying.shared, "read", fake)
    pretend_installed()
    return fake
