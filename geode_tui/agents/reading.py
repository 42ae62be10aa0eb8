"""The tools that read. Of the tracker they give names, statuses and dates, and never notes, contacts or pay."""

from geode_tui.agents.tool import AgentView, ApplicationName, QuestionName, Tool
from geode_tui.assistant.request import Data
from geode_tui.errors import BlockedError
from geode_tui.model.application import Application
from geode_tui.model.base import now
from geode_tui.workflow.applications.agenda import agenda, describe_moment
from geode_tui.workflow.applications.tracking import deadline_of, describe_deadline
from geode_tui.workflow.checking.progress import Progress
from geode_tui.workflow.dashboard.next_step import next_step
from geode_tui.workflow.dashboard.overview import by_urgency
from geode_tui.workflow.sendable import drafting_material, sendable_draft, sendable_outline, withheld_evidence
from geode_tui.workflow.tailoring.fit import posting_fit


class NextStep(Tool):
    """Start here: the one thing to do next, and the proposals that wait for the user."""

    def run(self, view: AgentView) -> Data:
        vault = view.vault
        step = next_step(vault, Progress(vault), vault.applications.all(), quick=vault.settings.load().quick_mode)
        # The name may be the title of a card that stays on this machine.
        text = step._replace(name=step.target).text
        return {"action": step.action, "target": step.target, "text": text, "waiting_for_user": list(view.waiting)}


class ListApplications(Tool):
    """Every application with its status and deadline, the most urgent first."""

    def run(self, view: AgentView) -> Data:
        return {"applications": list(map(summary, by_urgency(view.vault.applications.all())))}


class ListDeadlines(Tool):
    """The coming deadlines, tests, interviews and follow-ups, the soonest first."""

    def run(self, view: AgentView) -> Data:
        events = [
            {
                "application": event.application.id,
                "company": event.application.company,
                "kind": event.kind,
                "name": event.name,
                "when": describe_moment(event.at, event.hour_known),
            }
            for event in agenda(view.vault.applications.all(), now())
        ]
        return {"now": describe_moment(now(), hour_known=True), "events": events}


class ReadApplication(Tool):
    """An application's posting, the facts about its employer, and its questions with what each needs next."""

    application: ApplicationName

    def run(self, view: AgentView) -> Data:
        vault = view.vault
        found = vault.applications.find(self.application)
        tasks = {answer.question_id: answer.task for answer in Progress(vault).of(found)}
        return {
            **summary(found),
            "posting": vault.posting(found.id).read(),
            "facts": vault.cards.facts(found.id),
            "questions": [
                {"id": it.id, "needs": tasks.get(it.id), **view.data(it)} for it in vault.questions.of(found.id)
            ],
        }


class ReadDraft(Tool):
    """A question with its outline and its stored draft."""

    question: QuestionName

    def run(self, view: AgentView) -> Data:
        answer = view.answer(self.question)
        draft = sendable_draft(view, answer) if answer.draft.strip() else ""
        return {"question": answer.question, "outline": sendable_outline(view, answer), "draft": draft}


class ListCards(Tool):
    """The user's confirmed stories, values, background and public facts, and the proposed ones that still wait."""

    def run(self, view: AgentView) -> Data:
        return {"cards": view.vault.cards.shared()}


class ReadEvidence(Tool):
    """All that an answer may be written from: the question, its approved outline, those cards, the user's voice."""

    question: QuestionName

    def run(self, view: AgentView) -> Data:
        answer = view.answer(self.question)
        if not answer.question.outline.approved:
            raise BlockedError("The user has approved no outline yet. Use list_cards and propose_outline meanwhile.")
        return drafting_material(view, answer) | {"withheld": withheld_evidence(view, answer)}


class ReadFit(Tool):
    """Each requirement of the posting, beside the confirmed passages that show it. Never fill a gap by guessing."""

    application: ApplicationName

    def run(self, view: AgentView) -> Data:
        vault = view.vault
        found = vault.applications.find(self.application)
        cards = view.filtered([*vault.cards.stories(), *vault.cards.background()])
        matches = posting_fit(found.id, view.text(vault.posting(found.id).read()), cards)
        return {"requirements": [match.to_json() for match in matches]}


def summary(application: Application) -> Data:
    return {
        "id": application.id,
        "company": application.company,
        "position": application.position,
        "status": application.closing_reason or application.status,
        "deadline": describe_deadline(deadline_of(application)),
        "blind": application.blind,
    }
