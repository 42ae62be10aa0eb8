import json
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from geode_tui.commands.dispatch import execute, render
from geode_tui.commands.spec import Run
from geode_tui.vault.vault import Vault


@pytest.fixture
def monday():
    """2026-12-21, 14:00 in Seoul, which is also the local zone."""
    with time_machine.travel(datetime(2026, 12, 21, 14, 0, tzinfo=ZoneInfo("Asia/Seoul"))) as clock:
        yield clock
    time.tzset()


@pytest.fixture
def vault():
    made = Vault()
    made.create()
    return made


@pytest.fixture
def geode(vault):
    """Runs a command. Its data has been through JSON."""

    def run(*words):
        reply = execute(Run(), words)
        reply.data = json.loads(render(reply, as_json=True))
        return reply

    return run
