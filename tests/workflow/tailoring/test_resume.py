from pathlib import Path
from zipfile import ZipFile

import pytest

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.errors import GeodeError
from geode_tui.exchange.resume_export import export_resume
from geode_tui.model.cards import Background, Story
from geode_tui.model.profile import PrivateTerm
from geode_tui.text.privacy.purged_terms import purged_term
from geode_tui.workflow.applications.submission import update_and_freeze
from geode_tui.workflow.cards.card_edits import add_card, edit_card
from geode_tui.workflow.cards.merging import merge_stories
from geode_tui.workflow.tailoring.selection import choose, move
from scripts.sample_documents import fill


@pytest.fixture
def application(vault):
    return fill(vault, "en")


def text_of(vault, application):
    return export_resume(vault, application).text


def add(vault, card):
    return add_card(vault, card, confirm_via="app").id


def test_stories_run_by_fit_and_an_unrelated_one_waits_to_be_pinned(vault, application):
    choir = add(vault, Story(title="Choir", period="2026", actions=["Sang tenor"]))
    add(vault, Story(title="Search", period="2019", actions=["Ran Elasticsearch on Kubernetes with Go and Kafka"]))
    text = text_of(vault, application)
    assert "Choir" not in text and text.index("Search (") < text.index("Slowlog digest")
    choose(vault, application.id, choir, "pin")
    assert "Sang tenor" in text_of(vault, application)


def test_the_user_drops_and_reorders_for_one_application(vault, application):
    before = text_of(vault, application)
    first, second = sorted(("Shipment tracking", "On-call handbook"), key=before.index)
    move(vault, application, "E001" if second == "Shipment tracking" else "E002", -1)
    choose(vault, application.id, "B002", "drop")
    text = text_of(vault, application)
    assert text.index(second) < text.index(first)
    assert "Pinecrest" not in text and "120 clinics" not in text
    (other,) = vault.applications.add(application.changed(row=application.row.changed(company="Other")))
    assert "120 clinics" in text_of(vault, other)


def test_a_teams_result_stays_the_teams(vault, application):
    text = text_of(vault, application)
    assert "fell by 35% (team result)" in text and "events a day\n" in text


def test_nothing_unconfirmed_blocked_or_private_is_told(vault, application):
    add_card(vault, Story(title="Unconfirmed Kafka work", actions=["Ran Kafka"]))
    add(vault, Story(title="Blocked Kafka work", actions=["Ran Kafka"], disclosure="blocked"))
    lines = ["Ran Kafka for Osprey <private>at a loss</private>", "Priced Heron", "Asked kim@example.org"]
    add(vault, Story(title="Queues", actions=lines))
    add(vault, Story(title="Go at Tern Bank", employer="Tern Bank", actions=["Wrote Go"], disclosure="anonymize"))
    terms = [PrivateTerm(term="Osprey", generalisation="a retailer"), PrivateTerm(term="Heron")]
    vault.profile.update(lambda profile: profile.changed(private_terms=terms))
    done = export_resume(vault, application)
    assert "Ran Kafka for a retailer\n" in done.text and "Confidential employer" in done.text
    for secret in ("Unconfirmed", "Blocked", "Osprey", "loss", "Heron", "kim@", "Tern"):
        assert secret not in done.resume.model_dump_json()
    assert any("Priced Heron" in note for note in done.notes)


def test_a_purged_term_stays_off_the_resume(vault, application):
    vault.profile.update(lambda profile: profile.changed(purged_terms=[purged_term("Nightjar")]))
    add(vault, Story(title="Queues", actions=["Ran Kafka for NightjarDB", "Wrote Go"]))
    text = text_of(vault, application)
    assert "Wrote Go" in text and "Nightjar" not in text


def test_a_job_that_may_not_be_named_is_named_by_no_story(vault, application):
    edit_card(vault, "B002", {"disclosure": "blocked"}, confirm_via="app")
    text = text_of(vault, application)
    assert "120 clinics" in text and "Pinecrest" not in text


def test_blind_hiring_leaves_out_the_person(vault):
    application = fill(vault, "ko").changed(blind=True)
    add(vault, Background(kind="military", name="병장", organisation="육군"))
    add(vault, Story(title="수강 신청", actions=["새솔대 수강 신청 서버 개발", "Redis 대기열 구현"]))
    text = text_of(vault, application)
    assert "컴퓨터공학과" in text and "Redis 대기열" in text
    assert [told for told in ("서하린", "harin", "010-", "새솔", "2018", "3.9", "육군") if told in text] == []


def test_a_club_is_no_job(vault, application):
    add(vault, Story(title="Go study", employer="Robotics Club", period="2010 – 2019", actions=["Taught Go"]))
    resume = export_resume(vault, application).resume
    assert [it.organisation for section in resume.sections if section.kind == "activity" for it in section.entries] == [
        "Robotics Club"
    ]


def test_the_resume_last_exported_is_frozen(vault, application):
    sent = text_of(vault, application)
    edit_card(vault, "E004", {"title": "Renamed"}, confirm_via="app")
    applied = update_and_freeze(vault, application.id, lambda it: it.changed(row=it.row.changed(status="applied")))
    assert "Renamed" in text_of(vault, applied)
    assert export_resume(vault, applied, submitted=True).text == sent
    assert (vault.submissions.folder(applied.id) / "resume.txt").read_text(encoding="utf-8") == sent


def test_with_no_confirmed_card_it_says_how_to_get_one(vault, application):
    for card in (*vault.cards.stories(), *vault.cards.background()):
        choose(vault, application.id, card.id, "drop")
    with pytest.raises(GeodeError, match="confirm"):
        text_of(vault, application)


def test_the_trash_a_backup_and_a_purge_cover_the_resume(vault, application, tmp_path):
    def run(*words):
        return execute(Run(vault.home, ask=lambda question: True), [str(word) for word in words]).text

    run("resume", application.id, "--drop", "B002")
    run("backup", tmp_path / "backup.zip")
    assert {"resume.toml", "resume.json"} <= {Path(name).name for name in ZipFile(tmp_path / "backup.zip").namelist()}
    run("apply", "remove", application.id)
    run("trash", "restore", application.id)
    assert "Pinecrest" not in run("resume", application.id)
    run("purge", "Slowlog", "--force")
    assert "Slowlog" not in vault.submissions.exported_resume(application.id).model_dump_json()


@pytest.mark.parametrize(
    "fields",
    [
        {"actions": ["Ran Kafka <private>for Osprey", "Priced Heron", "at a loss</private>"]},
        {"actions": ["Ran Kafka <private>for Osprey"], "technologies": ["Heron"], "results": [{"text": "A loss"}]},
    ],
)
def test_a_private_part_that_runs_over_several_lines_or_fields_stays_off_the_resume(vault, application, fields):
    story = add(vault, Story(title="Queues at Tern", employer="Tern", disclosure="anonymize", **fields))
    choose(vault, application.id, story, "pin")
    text = text_of(vault, application)
    assert "Ran Kafka" in text
    assert [secret for secret in ("Osprey", "Heron", "loss", "Tern") if secret in text] == []


def test_sentences_filed_from_an_essay_wait_to_be_pinned(vault, application):
    sentence = "I ran Kafka on Kubernetes with Go for a year."
    story = add(vault, Story(title="I ran Kafka on…", statements=[sentence]))
    assert "I ran Kafka" not in text_of(vault, application)
    choose(vault, application.id, story, "pin")
    assert sentence in text_of(vault, application)


def test_background_filed_from_an_essay_waits_for_a_name_and_then_shows_only_that(vault, application):
    card = add(vault, Background(kind="certificate", detail="Last spring I earned my CISSP."))
    done = export_resume(vault, application)
    assert "CISSP" not in done.text and any("CISSP" in note for note in done.notes)
    edit_card(vault, card, {"name": "CISSP"}, confirm_via="app")
    text = text_of(vault, application)
    assert "CISSP" in text and "I earned" not in text


def test_a_job_keeps_its_own_lines_however_little_they_fit(vault, application):
    add(vault, Background(kind="employment", name="Barista", organisation="Corner Cup", period="2015"))
    add(vault, Story(title="Barista, Corner Cup", employer="Corner Cup", actions=["Trained six new staff"]))
    assert "Trained six new staff" in text_of(vault, application)


@pytest.mark.parametrize(
    ("choices", "is_on"), [({"E005": "pin"}, True), ({"E005": "pin", "E006": "drop"}, True), ({"E005": "drop"}, False)]
)
def test_a_merged_story_keeps_the_choice_made_for_its_part(vault, application, choices, is_on):
    ids = [add(vault, Story(title=title, actions=[f"Sang in the {title}"])) for title in ("choir", "band")]
    for card_id, choice in choices.items():
        choose(vault, application.id, card_id, choice)
    merged = merge_stories(vault, [vault.cards.get(card_id) for card_id in reversed(ids)])
    edit_card(vault, merged.id, {"technologies": [] if is_on else ["Go", "Kafka"]}, confirm_via="app")
    assert ("Sang in the choir" in text_of(vault, application)) == is_on
