"""`question`."""

from collections.abc import Sequence
from dataclasses import asdict

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import APP, QUESTION, Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.model.question import COUNT_RULES, Question
from geode_tui.strings import t
from geode_tui.text.draft.counting import rule_name
from geode_tui.text.excerpts import clipped
from geode_tui.text.questions.portals import SAMPLE, portals
from geode_tui.workflow.answers import questions
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.upkeep import removal

_LIMITS = (
    Arg("--min", "N", convert=int),
    Arg("--max", "N", convert=int),
    Arg("--count", "RULE", choices=COUNT_RULES),
    Arg("--newline", "0|1|2", convert=int),
)


@command("commands.help.question_list", APP)
def list_questions(run: Run, app: str) -> Reply:
    problems: list[GeodeError] = []
    found = run.vault.questions.of(run.vault.applications.find(app).id, problems)
    text = columns([_row(question) for question in found], run.width) or t("commands.no_questions")
    return Reply(text, [question_json(question) for question in found], warnings=[str(error) for error in problems])


@command("commands.help.question_add", APP, Arg("text"), *_LIMITS)
def add(run: Run, app: str, text: str, **limits: object) -> Reply:
    application = run.vault.applications.find(app)
    reading = questions.read_question(run.vault, text)
    added = questions.add_question(run.vault, application.id, reading.prompt.changed(**_given(limits)))
    return _reply(added, reading.notes)


@command("season.help.question_paste", APP, Arg("file", "FILE"), Arg("--dry-run", flag=True))
def paste(run: Run, app: str, file: str, dry_run: bool) -> Reply:
    from geode_tui.exchange.user_files import read_user_text

    application = run.vault.applications.find(app)
    pasted = read_user_text(file)
    readings, left_out = questions.read_block(run.vault, pasted)
    if not readings:
        raise GeodeError(t("workflow.needs_question"))
    prompts = [reading.prompt for reading in readings]
    if dry_run:
        found = [Question(**prompt.__dict__) for prompt in prompts]
    else:
        found = questions.add_questions(run.vault, application.id, prompts)
    notes = [
        f"{question.id or number}: {note}"
        for number, (question, reading) in enumerate(zip(found, readings, strict=True), 1)
        for note in reading.notes
    ]
    if questions.should_offer_blind(run.vault, application.id, pasted):
        if not dry_run and run.ask and run.ask(t("applying.offer_blind")):
            application_edits.edit_application(run.vault, application.id, blind=True)
        else:
            notes.append(t("applying.blind_noticed", id=application.id))
    return Reply(
        columns([_row(one) for one in found]), [question_json(one) for one in found], warnings=left_out + notes
    )


@command(
    "season.help.question_rule",
    Arg("question", "Q", optional=True, completes="question"),
    Arg("--portal", "NAME"),
    Arg("--shown", "N", convert=int),
    Arg("--sample", flag=True),
)
def rule(run: Run, question: str | None, portal: str | None, shown: int | None, sample: bool) -> Reply:
    if portal is None and shown is None:
        return _presets()
    found = run.vault.questions.find(question or "")
    if shown is None:
        counting = questions.portal_counting(portal or "")
    else:
        counting = questions.identify_counting(shown, "" if sample else run.vault.draft(found.id).read(), found.newline)
    (edited,) = questions.set_counting(run.vault, [found], counting) or [found]
    kept = [t("applying.unit_kept", id=edited.id, count=counting.count)] if edited.count != counting.count else []
    return Reply(
        t("limits.rule_set", id=edited.id, rule=rule_name(edited.count, edited.newline)),
        question_json(edited),
        warnings=kept,
    )


@command("commands.help.question_edit", QUESTION, Arg("--text"), *_LIMITS)
def edit(run: Run, question: str, **fields: object) -> Reply:
    return _reply(questions.edit_typed(run.vault, run.vault.questions.find(question).id, _given(fields)))


@command("commands.help.question_remove", QUESTION)
def remove(run: Run, question: str) -> Reply:
    question_id = run.vault.questions.find(question).id
    removal.remove(run.vault, question_id)
    return Reply(t("commands.removed", id=question_id), {"id": question_id, "removed": True})


def question_json(question: Question) -> dict[str, object]:
    return {"id": question.id} | question.model_dump(include={"number", "text", "min", "max", "count", "newline"})


def _presets() -> Reply:
    presets = portals().values()
    rows = [
        [one.name, rule_name(one.counting.count, one.counting.newline), t(f"limits.evidence.{one.evidence}")]
        for one in presets
    ]
    data = [{"name": one.name, **asdict(one.counting), "evidence": one.evidence} for one in presets]
    return Reply(f"{columns(rows)}\n\n{t('limits.sample')}\n{SAMPLE}", data)


def _reply(question: Question, notes: Sequence[str] = ()) -> Reply:
    return Reply(columns([_row(question)]), question_json(question), warnings=notes)


def _row(question: Question) -> list[str]:
    return [question.id, questions.describe_limit(question), clipped(f"{question.number} {question.text}".strip())]


def _given(fields: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}
