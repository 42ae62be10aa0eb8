import re

from geode_tui.context.layers import Context
from geode_tui.context.runs import mark_run
from geode_tui.context.usage import Usage
from geode_tui.strings import set_language
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from tests.vault.sample import STORY, geode, holding, put

CAREER = '[identity]\ntitle = "Backend"\nexperience = "9 mo"\nskills = ["Go", "SQL"]\n[goals]\nseeking = "payments"\n'


def headings(context):
    return re.findall(r"^## (.+)", "\n\n".join(context.prompts()), re.MULTILINE)


def test_the_prompt_has_the_six_layers_in_order_in_any_language(filled):
    set_language("ko")
    put(filled.home / "identity/career.toml", CAREER)
    put(filled.store.root / "SOUL.md", "Be blunt.")
    put(filled.store.root / "PROJECT.md", "Seoul only.")
    context = Context(filled, filled.applications.get("A001"), Usage(5, 46_000, 200_000))
    prompt = "\n\n".join(context.prompts())
    assert headings(context) == ["Soul", "User Career", "Project", "Journal", "Vault", "Session"]
    assert "## User Career\nBackend (9 mo), skills: Go/SQL, seeking: payments\n" in prompt
    assert all(part in prompt for part in ("is evidence", "Be blunt.", "Seoul only.", "Larkfield", "Today is"))
    assert context.layers()[-1].summary == "대화 5회, 23% 사용"


def test_missing_layers_add_nothing_and_each_says_how_to_fill_it(vault):
    assert headings(Context(vault)) == ["Soul", "Session"]
    assert all(layer.summary and layer.detail and not layer.problem for layer in Context(vault).layers())


def test_a_broken_career_is_named_with_its_line_and_costs_only_its_layer(filled):
    put(filled.home / "identity/career.toml", '[identity]\ntitle = "a\n')
    put(filled.store.root / "SOUL.md", b"\xff")
    reply = geode("context")
    assert "✗ career.toml:2" in reply.text
    assert "career.toml, line 2" in reply.warnings[1]
    assert headings(Context(filled)) == ["Soul", "Journal", "Vault", "Session"]


def test_the_prompt_has_no_withheld_card_contact_note_or_memory(filled):
    card_edits.add_card(filled, STORY.changed(title="SECRET blocked", disclosure="blocked"), confirm_via="app")
    card_edits.add_card(filled, STORY.changed(title="SECRET unconfirmed"))
    card_edits.edit_profile(filled, {"name": "SECRET", "contacts": ["SECRET@example.com"]})
    put(filled.home / "identity/career.toml", CAREER.replace("[goals]", 'email = "SECRET"\n[goals]'))
    application = application_edits.edit_application(filled, "A001", notes="SECRET", url="https://example.com/SECRET")
    geode("memory", "add", "SECRET memory")
    prompt = "\n\n".join(Context(filled, application).prompts())
    assert "SECRET" not in prompt
    assert "E001 Slow booking list" in prompt and "blocked: 2" in prompt


def test_when_drafting_only_the_outlines_cards_and_employer_are_named(filled):
    card_edits.add_card(filled, STORY.changed(title="Elsewhere"), confirm_via="app")
    geode("apply", "add", "Tidewell", "Data")
    prompt = "\n\n".join(Context(filled, filled.applications.get("A001"), only_cards=["E001"]).prompts())
    assert "Slow booking list" in prompt and "Elsewhere" not in prompt and "Tidewell" not in prompt


def test_career_and_profile_are_shown(vault):
    put(vault.home / "identity/career.toml", CAREER)
    card_edits.edit_profile(vault, {"target_role": "서버 개발", "private_terms": [{"term": "Orion"}]})
    assert "Skills: Go, SQL" in geode("ctx", "career").text
    assert geode("context", "profile").text.startswith("Target role: 서버 개발\nPrivate terms: Orion")


def changes():
    return {(change["subject"], change["kind"], change["after"]) for change in geode("context", "diff").data["changes"]}


def test_diff_compares_with_the_end_of_the_last_run(filled):
    assert geode("context", "diff").data["since"] is None
    mark_run(filled, "started")
    geode("memory", "add", "during the first run")
    mark_run(filled, "ended")
    assert "Nothing has changed" in geode("context", "diff").text
    put(filled.home / "identity/career.toml", '[identity]\ntitle = "Lead"')
    geode("apply", "status", "A001", "rejected")
    geode("story", "remove", "E001")
    filled.draft("A001/Q1").replace("other words")
    mark_run(filled, "started")
    assert changes() == {
        ("title", "added", ""),
        ("A001", "changed", "rejected"),
        ("A001/answers", "changed", ""),
        ("E001", "removed", ""),
    }
    assert "draft → rejected" in geode("context", "diff").text
    assert "2 recent runs" in geode("context").text
    assert holding(filled.home, "first run") == ["vault/writing/memories.jsonl"]


def test_a_killed_run_still_counts_and_no_vault_is_made(vault):
    mark_run(vault, "started")
    assert not vault.home.exists()
    geode("apply", "add", "가", "나")
    mark_run(vault, "started")
    geode("apply", "add", "다", "라")
    mark_run(vault, "started")
    assert changes() == {("A002", "added", "draft")}
