import pytest

from geode_tui.vault import files
from geode_tui.vault.conflicts import Conflict, all_conflicts, copies_of
from geode_tui.workflow.upkeep.conflict_copies import differences, settle
from geode_tui.workflow.upkeep.validation import validate
from geode_tui.workflow.upkeep.versions import Timeline
from tests.demo import demo_vault

ADDITIONS = [
    " (Jiwon's conflicted copy 2026-12-01)",
    " (지원의 충돌된 사본 2026-12-01)",
    ".sync-conflict-20261201-101500-ABCDEFG",
    " 2",
    "-DESKTOP-4F7K2QX",
    " (1)",
]


@pytest.fixture
def demo():
    return demo_vault()


def test_the_copies_of_every_service_are_found_and_named(demo):
    assert all_conflicts(demo) == []
    originals = [demo.profile.path, demo.cards.path("E001"), demo.draft("A001/Q1").path, demo.shared_files()[0]]
    made = {Conflict(path, path.with_stem(path.stem + addition)) for path in originals for addition in ADDITIONS}
    for conflict in made:
        conflict.copy.write_bytes(b"")
    demo.draft("A001/Q10").path.write_bytes(b"another question")
    assert set(all_conflicts(demo)) == made
    assert len(copies_of(demo.draft("A001/Q1").path)) == len(ADDITIONS)
    errors = "\n".join(validate(demo).errors)
    assert all(str(conflict.copy) in errors for conflict in made)


def test_a_copy_of_any_file_is_found_whatever_its_name(demo):
    root = demo.store.root
    for name in ("dictionary.txt", "proposals.json", "unsaved/forms.json", "applications/A001/resume.toml", "new.toml"):
        demo.store.write(root / name, "")
    for name in ("submitted/earlier-1.json", "submitted/earlier-10.json", "resume-final.md"):
        demo.store.write(root / "applications/A001" / name, "")
    assert all_conflicts(demo) == []
    (root / "applications/A001/resume-final.md").unlink()
    never_rewritten = [*files.walk(demo.history.folder), root / ".gitignore"]
    originals = [it for it in files.walk(root) if not demo.is_disposable(it) and it not in never_rewritten]
    for path in originals:
        path.with_stem(f"{path.stem}-LAPTOP").write_bytes(b"")
    assert {it.original for it in all_conflicts(demo)} == set(originals) - {demo.session.path, demo.runs.path}


def test_a_copied_folder_holds_copies(demo):
    original = demo.draft("A001/Q1").path
    copy = demo.store.root / "applications" / "A001 2" / "drafts" / "Q1.md"
    demo.store.write(copy, "text")
    assert all_conflicts(demo) == [Conflict(original, copy)]


@pytest.mark.parametrize(("keep_copy", "kept", "other"), [(True, "laptop", "desktop"), (False, "desktop", "laptop")])
def test_the_version_that_is_not_kept_goes_to_the_history(demo, keep_copy, kept, other):
    draft = demo.draft("A001/Q1")
    draft.path.write_bytes(b"desktop")
    draft.path.with_name("Q1 2.md").write_bytes(b"laptop")
    [conflict] = all_conflicts(demo)
    assert differences(conflict) == [("removed", "desktop"), ("added", "laptop")]
    settle(demo, conflict, keep_copy=keep_copy)
    assert (draft.read(), Timeline(demo, "A001/Q1").versions()[0].text()) == (kept, other)
    assert all_conflicts(demo) == []
