"""A process is killed at seeded points in each of its writes, and never loses what it had acknowledged."""

import io
import os
import random
import re
import shutil
import signal
import sys
from itertools import takewhile

import pytest

from geode_tui.context.memory import store
from geode_tui.exchange import backups
from geode_tui.model.question import Prompt
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers import questions
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from geode_tui.workflow.upkeep import purging, removal
from geode_tui.workflow.upkeep.validation import validate
from geode_tui.workflow.upkeep.versions import Timeline
from tests.durability.children import die, finish, needs_fork, start
from tests.vault.sample import STORY, records, small_vault

KILLS_PER_WRITE = 14
WRITES = {
    "add an application": lambda vault: application_edits.add_application(vault, "한빛랩", "백엔드"),
    "change a status": lambda vault: application_edits.set_status(vault, "A001", "rejected"),
    "set a posting": lambda vault: application_edits.set_posting(vault, "A001", "Orion is hiring", "mail"),
    "add questions": lambda vault: questions.add_questions(vault, "A002", [Prompt(text="동기"), Prompt(text="포부")]),
    "add a card": lambda vault: card_edits.add_card(vault, STORY.changed(title="Orion"), confirm_via="app"),
    "edit a card": lambda vault: card_edits.edit_card(vault, "E002", {"signal": "느림"}),
    "restore a card": lambda vault: Timeline(vault, "E002").restore(1),
    "replace a draft": lambda vault: vault.draft("A001/Q1").replace("Orion 새 초안"),
    "remember": lambda vault: store.add_memory(vault, "부산 선호"),
    "forget": lambda vault: store.forget(vault, vault.memories.all()[0].id),
    "remove a question": lambda vault: removal.remove(vault, "A002/Q1"),
    "remove an application": lambda vault: removal.remove(vault, "A001"),
    "restore an application": lambda vault: removal.restore(vault, "A001"),
    "purge": lambda vault: purging.purge(vault, "Orion"),
    "restore a backup": lambda vault: backups.restore(vault, vault.home.parent / "backup.zip", replace=True),
}
_TOUCHES_THE_DISK = {os.replace, os.rename, os.unlink, os.rmdir, os.mkdir, os.chmod}
_TIME = re.compile(rb"20[0-9-]{6,8}T[0-9:]{6,8}(?:Z|[+-][0-9:]+)?|20[0-9]{2}-[0-9-]{5}")


def at_each_point(reached):
    """Calls back before and after each system call that changes a folder, and each write to a file."""

    def watch(_frame, event, called):
        if event in ("c_call", "c_return"):
            writes = called.__name__ in ("write", "flush") and isinstance(called.__self__, io.BufferedIOBase)
            if called in _TOUCHES_THE_DISK or (writes and not isinstance(called.__self__, io.BytesIO)):
                reached()

    sys.setprofile(watch)


def state(home):
    """The records, apart from times. A kill may waste an ID or keep a version early, which loses nothing."""
    found = records(Vault(home))
    history = {(name.rpartition("/")[0], _TIME.sub(b"", data)) for name, data in found.items() if "/history/" in name}
    rest = {name: _TIME.sub(b"", data) for name, data in found.items() if not re.search("/history/|counters", name)}
    return rest, history


def points_in(write, home):
    def count(report):
        points = []
        at_each_point(lambda: points.append(None))
        write(Vault(home))
        sys.setprofile(None)
        report(len(points))

    return int(finish(start(count))[0])


def kill_at(point, job):
    def doomed(report):
        remaining = iter(range(point, -1, -1))
        at_each_point(lambda: next(remaining) or die())
        job()

    return start(doomed)


def vault_before(name, folder):
    """Each write builds on those listed above it."""
    home = small_vault(home=folder / "home").home
    backups.back_up(Vault(home), folder / "backup.zip")
    for earlier in takewhile(lambda other: other != name, WRITES):
        WRITES[earlier](Vault(home))
    return home


@needs_fork
@pytest.mark.parametrize("name", WRITES)
def test_a_write_happens_whole_or_not_at_all(name, tmp_path):
    write, chance, outcomes = WRITES[name], random.Random(name), set()
    home, scratch = vault_before(name, tmp_path), tmp_path / "scratch"

    def copy():
        shutil.rmtree(scratch, ignore_errors=True)
        return shutil.copytree(home, scratch)

    # Everything in `before` was acknowledged. Doing the write here first also warms the imports.
    write(Vault(copy()))
    before, after = state(home), state(scratch)
    assert before != after
    *points, last = range(points_in(write, copy()))
    for point in [*chance.sample(points, min(len(points), KILLS_PER_WRITE - 1)), last]:
        copy()
        finish(kill_at(point, lambda: write(Vault(scratch))), -signal.SIGKILL)
        # The recovery may be killed too.
        pid, pipe = kill_at(chance.randrange(12), lambda: Vault(scratch))
        os.waitpid(pid, 0)
        os.close(pipe)

        rest, history = state(scratch)
        assert rest in (before[0], after[0]), point
        done = rest == after[0]
        assert (after if done else before)[1] <= history, point
        outcomes.add(done)
        vault = Vault(scratch)
        assert (validate(vault).errors, vault.applications.listing().detached) == ([], []), point
        taken = {found.id for found in (*vault.applications.all(), *vault.trash.items())}
        assert application_edits.add_application(vault, "Next", "One").id not in taken
    assert outcomes == {False, True}, "the kills should fall on both sides of the commit"
