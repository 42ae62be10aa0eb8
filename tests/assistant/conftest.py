import json

import pytest

from geode_tui.assistant.channel import Channel
from geode_tui.cli import main
from tests.assistant.sample import make_vault
from tests.assistant.server import server  # noqa: F401


@pytest.fixture
def vault():
    return make_vault()


@pytest.fixture
def channel(vault):
    return Channel(vault)


@pytest.fixture
def shell(capsys):
    """Runs a command, and gives its exit code, its output (parsed under --json) and its standard error."""

    def run(*words):
        code = main(words)
        out, err = capsys.readouterr()
        return code, json.loads(out) if "--json" in words and out else out, err

    return run
