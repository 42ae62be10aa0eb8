"""`question`."""

from geode_tui.commands.plain import columns, one_line
from geode_tui.commands.spec import APP, QUESTION, Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.model.question import COUNT_RULES, Question
from geode_tui.strings import t
from geode_tui.workflow import questions, removal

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
    text = columns([_row(question) for question in found]) or t("commands.no_questions")
    return Reply(text, [question_json(question) for question in found], warnings=[str(error) for error in problems])


@command("commands.help.question_add", APP, Arg("text"), *_LIMITS)
def add(run: Run, app: str, text: str, **limits: object) -> Reply:
    application = run.vault.applications.find(app)
    prompt = questions.read_prompt(run.vault, text).changed(**_given(limits))
    return _reply(questions.add_question(run.vault, application.id, prompt))


@command("commands.help.question_edit", QUESTION, Arg("--text"), *_LIMITS)
def edit(run: Run, question: str, **fields: object) -> Reply:
    return _reply(questions.edit_question(run.vault, run.vault.questions.find(question).id, _given(fields)))


@command("commands.help.question_remove", QUESTION)
def remove(run: Run, question: str) -> Reply:
    question_id = run.vault.questions.find(question).id
    removal.remove(run.vault, question_id)
    return Reply(t("commands.removed", id=question_id), {"id": question_id, "removed": True})


def question_json(question: Question) -> dict[str, object]:
    return {"id": question.id} | question.model_dump(include={"text", "min", "max", "count", "newline"})


def _reply(question: Question) -> Reply:
    return Reply(columns([_row(question)]), question_json(question))


def _row(question: Question) -> list[str]:
    return [question.id, questions.describe_limit(question), one_line(question.text)]


def _given(fields: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}
