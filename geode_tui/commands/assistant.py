"""`chat`, `context prompt`, `evidence`, `review` and `skill`."""

import json

from geode_tui.assistant.channel import AssistantError, has_key
from geode_tui.commands.channel import channel_of
from geode_tui.commands.spec import FORCE, QUESTION, Arg, Reply, Run, command
from geode_tui.context.layers import selected_application
from geode_tui.model.application import Application
from geode_tui.model.finding import Gate
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.outbound import Outbound
from geode_tui.workflow.sendable import drafting_material, withheld_evidence

_MESSAGE = Arg("message", "MESSAGE", many=True)
_ABOUT = Arg("--app", "APP", completes="application")


@command("assistant.help.chat", _MESSAGE, _ABOUT)
def chat(run: Run, message: list[str], app: str | None) -> Reply:
    """Each call is a conversation of its own, since no transcript is kept."""
    from geode_tui.assistant.chat import Conversation

    conversation, reply, failure = Conversation(run.vault), "", ""
    notices: list[str] = []
    try:
        reply = conversation.say(channel_of(run), " ".join(message), _application(run, app), notices.append)
    except AssistantError as error:
        if not notices:
            raise
        failure = str(error)
    data = {"reply": reply, "notices": notices, "tokens": conversation.usage.tokens}
    # With no key, saving the memory was all that could be asked for.
    exit_code = 2 if failure and has_key() else 0
    return Reply("\n".join(filter(None, [reply, *notices])), data, exit_code, [failure] if failure else [])


@command("assistant.help.prompt", _MESSAGE, _ABOUT)
def prompt(run: Run, message: list[str], app: str | None) -> Reply:
    from geode_tui.assistant.chat import Conversation

    body = Conversation(run.vault).request(" ".join(message), _application(run, app)).body(Outbound(run.vault))
    sections = {
        "system": body["system"],
        "user": "\n\n".join(block["text"] for block in body["messages"][0]["content"]),
        "tools": "\n".join(json.dumps(tool) for tool in body["tools"]),
        "settings": json.dumps({key: body[key] for key in body if key not in ("system", "messages", "tools")}),
    }
    return Reply(
        "\n\n".join(f"──── {name} ────\n{text}" for name, text in sections.items()),
        body | {"stream": True},
        verbatim=True,
    )


@command("assistant.help.evidence", QUESTION)
def evidence(run: Run, question: str) -> Reply:
    answer, outbound = _answer(run, question), Outbound(run.vault)
    case = outbound.data(drafting_material(outbound, answer))
    warnings = [t("assistant.evidence_withheld", reason=it) for it in withheld_evidence(outbound, answer).values()]
    return Reply(json.dumps(case, ensure_ascii=False, indent=2), case, warnings=warnings, verbatim=True)


@command("assistant.help.review", QUESTION)
def review(run: Run, question: str) -> Reply:
    from geode_tui.assistant.review import review as read_again
    from geode_tui.commands.checks import describe_verdict

    verdict, dropped = read_again(channel_of(run), _answer(run, question))
    doubted = any(finding.gate is Gate.REVIEW for finding in verdict.findings)
    text = describe_verdict(verdict) + ("" if doubted else f"\n{t('assistant.review.none')}")
    warnings = [t("assistant.review.unquoted", count=dropped)] if dropped else []
    return Reply(text, verdict.to_json(), 0 if verdict.passed else 1, warnings)


@command("assistant.help.skill", Arg("--install", "DIR"), FORCE)
def skill(run: Run, install: str | None, force: bool) -> Reply:
    from geode_tui.assistant import skill as agent_skill

    if install is None:
        pages = agent_skill.pages()
        return Reply("\n".join(pages.values()).rstrip(), pages, verbatim=True)
    paths = [str(path) for path in agent_skill.install(install, force=force)]
    return Reply("\n".join([t("assistant.skill.installed"), *paths]), {"files": paths})


def _application(run: Run, name: str | None) -> Application | None:
    return run.vault.applications.find(name) if name else selected_application(run.vault)


def _answer(run: Run, question: str) -> Answer:
    return Answer.load(run.vault, run.vault.questions.find(question).id)
