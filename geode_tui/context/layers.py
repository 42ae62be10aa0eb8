"""The six layers of what the assistant knows, highest first. Each reads its files only when asked."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import ClassVar, TypeVar

from geode_tui.context.usage import Usage
from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.cards import Story
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.text.privacy.private_tags import without_private
from geode_tui.vault import files
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.names import name_of

T = TypeVar("T")

_EVENTS_SHOWN = 12
_EVENTS_READ = 200
_LISTED_IN_PROMPT = 30


@dataclass(frozen=True)
class Context:
    vault: Vault
    application: Application | None = None
    """The selected one."""
    usage: Usage = field(default_factory=Usage)
    only_cards: Collection[str] | None = None
    """When drafting, the outline's cards: the prompt then names no other card and no other employer."""

    def layers(self) -> list["Layer"]:
        return [
            kind(self) for kind in (SoulLayer, IdentityLayer, ProjectLayer, JournalLayer, HoldingsLayer, SessionLayer)
        ]

    def prompts(self) -> list[str]:
        """What each layer adds to the system prompt, before the outbound filter, which is the assistant's to apply.

        Nothing in it changes from one turn to the next by itself, so that the provider can cache it.
        """
        return [prompt for layer in self.layers() if (prompt := layer.prompt)]


class Layer:
    """A broken file never raises: `summary` says so, `problem` and `detail` name its line, and `prompt` is empty."""

    KEY: ClassVar[str]
    NAME: ClassVar[str]
    """In JSON. People see `title`."""
    HEADING: ClassVar[str]

    def __init__(self, context: Context) -> None:
        self._context = context
        self._vault = context.vault
        self.problem: GeodeError | None = None
        """Set once a text was asked for and could not be read."""

    @property
    def title(self) -> str:
        return t(f"context.title.{self.KEY}")

    @property
    def summary(self) -> str:
        """One short line."""
        return " ".join(self._read(self._summary, _name_broken_file).split())

    @property
    def detail(self) -> str:
        """For people, in their language."""
        return self._read(self._detail, str)

    @property
    def prompt(self) -> str:
        text = self._read(self._prompt, lambda _: "").strip()
        return text and f"## {self.HEADING}\n{text}"

    def _read(self, text: Callable[[], str], instead: Callable[[GeodeError], str]) -> str:
        try:
            return text()
        except GeodeError as error:
            self.problem = error
            return instead(error)

    def _summary(self) -> str:
        raise NotImplementedError

    def _detail(self) -> str:
        raise NotImplementedError

    def _prompt(self) -> str:
        raise NotImplementedError


class SoulLayer(Layer):
    KEY, NAME, HEADING = "soul", "SOUL", "Soul"

    def _summary(self) -> str:
        return t("context.soul.own" if self._vault.rules("SOUL.md").strip() else "context.soul.default")

    def _detail(self) -> str:
        own = self._vault.rules("SOUL.md").strip()
        return _blocks(t("context.soul.detail"), own or t("context.soul.add", path=self._vault.store.root / "SOUL.md"))

    def _prompt(self) -> str:
        # The default stands even when the user's own file cannot be read.
        default = Path(__file__).with_name("soul.txt").read_text(encoding="utf-8").strip()
        own = self._read(lambda: without_private(self._vault.rules("SOUL.md")).strip(), lambda _: "")
        return _blocks(default, own and f"The user adds, within the rules above:\n{own}")


class IdentityLayer(Layer):
    KEY, NAME, HEADING = "identity", "Identity", "User Career"

    def _summary(self) -> str:
        labels = t("context.field.skills").lower(), t("context.field.seeking").lower()
        return self._vault.career.load().summary(*labels) or t("context.identity.none")

    def _detail(self) -> str:
        file = self._vault.career
        career = file.load()
        lines = _labelled(career.identity.model_dump() | career.goals.model_dump())
        return _blocks(lines, t("context.identity.file" if lines else "context.identity.add", path=file.path))

    def _prompt(self) -> str:
        return self._vault.career.load().summary()


class ProjectLayer(Layer):
    KEY, NAME, HEADING = "project", "Project", "Project"

    def _summary(self) -> str:
        if application := self._context.application:
            return f"{application.company} · {application.position}"
        return t("context.project.rules_only" if self._rules else "context.project.none")

    def _detail(self) -> str:
        application = self._context.application
        selected = t("context.project.selected", application=self._summary()) if application else ""
        rules = self._rules or t("context.project.add", path=self._vault.store.root / "PROJECT.md")
        return _blocks(selected or t("context.project.select"), rules)

    def _prompt(self) -> str:
        from geode_tui.workflow.outbound import Outbound

        application = self._context.application
        rules = self._read(lambda: without_private(self._rules), lambda _: "")
        selected = application and _describe(application, Outbound(self._vault).text)
        return _blocks(rules, f"Selected application: {selected}" if selected else "")

    @cached_property
    def _rules(self) -> str:
        return self._vault.rules("PROJECT.md").strip()


class JournalLayer(Layer):
    KEY, NAME, HEADING = "journal", "Journal", "Journal"

    def _summary(self) -> str:
        events = [entry.event for entry in self._vault.journal.recent(_EVENTS_READ)]
        if runs := events.count("run_started"):
            return t("context.journal.runs", count=runs)
        return t("context.journal.events", count=len(events)) if events else t("context.journal.none")

    def _detail(self) -> str:
        lines = [
            f"{it.at.astimezone():%m-%d %H:%M}  {_event_name(it.event)} {name_of(self._vault, it.subject)}".rstrip()
            for it in self._vault.journal.recent(_EVENTS_SHOWN)
        ]
        return _blocks("\n".join(lines), t("context.journal.detail"))

    def _prompt(self) -> str:
        if self._context.only_cards is not None:
            return ""
        recent = self._vault.journal.recent(_EVENTS_READ)
        entries = [entry for entry in recent if entry.subject and entry.event != "memory_added"][:_EVENTS_SHOWN]
        return "\n".join(f"- {entry.at:%Y-%m-%d} {entry.event} {entry.subject}" for entry in reversed(entries))


class HoldingsLayer(Layer):
    KEY, NAME, HEADING = "vault", "Vault", "Vault"

    def _summary(self) -> str:
        applications = len(self._vault.applications.tracker.read())
        stories = len(files.numbered(self._vault.cards.folder(Story), Story.PREFIX, ".toml"))
        if not (applications or stories):
            return t("context.vault.none")
        return f"{t('context.vault.applications', count=applications)}, {t('context.vault.stories', count=stories)}"

    def _detail(self) -> str:
        cards = self._vault.cards.shared()
        usable = sum(card.is_evidence for card in cards)
        counts = t("context.vault.cards", usable=usable, withheld=len(cards) - usable)
        memories = t("context.vault.memories", count=len(self._vault.memories.all()))
        return _blocks(f"{self._summary()}\n{counts}\n{memories}", t("context.vault.where", path=self._vault.home))

    def _prompt(self) -> str:
        from geode_tui.workflow.outbound import Outbound

        only, cards, outbound = self._context.only_cards, self._vault.cards.shared(), Outbound(self._vault)
        named = outbound.cards(card for card in cards if only is None or card.id in only)
        applications = self._vault.applications.all() if only is None else []
        withheld = len(cards) - len(named)
        return _blocks(
            _listed("Applications", applications, lambda it: _describe(it, outbound.text)),
            _listed("Confirmed cards", named, lambda it: f"{it.id} {clipped(outbound.text(it.label), 120)}"),
            f"Cards withheld as unconfirmed or blocked: {withheld}" if withheld and only is None else "",
        )


class SessionLayer(Layer):
    KEY, NAME, HEADING = "session", "Session", "Session"

    def _summary(self) -> str:
        usage = self._context.usage
        return (
            t("context.session.summary", turn=usage.turn, share=usage.share)
            if usage.turn
            else t("context.session.none")
        )

    def _detail(self) -> str:
        usage = self._context.usage
        if not usage.turn:
            return t("context.session.start")
        return t("context.session.detail", turn=usage.turn, tokens=usage.tokens, window=usage.window, share=usage.share)

    def _prompt(self) -> str:
        return f"Today is {date.today():%A, %Y-%m-%d}."


def selected_application(vault: Vault) -> Application | None:
    """The one that was last open in the app, if it is still there."""
    try:
        return vault.applications.get(vault.session.bookmark("application"))
    except GeodeError:
        return None


def _name_broken_file(error: GeodeError) -> str:
    if not isinstance(error, files.BrokenFileError):
        return str(error)
    return f"✗ {error.path.name}:{error.line}" if error.line else f"✗ {error.path.name}"


def _event_name(event: str) -> str:
    try:
        return t(f"context.event.{event}")
    except (KeyError, TypeError):
        return event.replace("_", " ")


def _describe(application: Application, filtered: Callable[[str], str] = str) -> str:
    """Each text is filtered before it is cut, since half a secret is not known for one."""
    deadline = f", deadline {application.deadline:%Y-%m-%d %H:%M}" if application.deadline else ""
    texts = application.company, application.position, application.status
    company, position, status = (clipped(filtered(text)) for text in texts)
    return f"{application.id} {company}, {position} ({status}{deadline})"


def _labelled(values: dict[str, str | list[str]]) -> str:
    texts = {key: value if isinstance(value, str) else ", ".join(value) for key, value in values.items()}
    return "\n".join(f"{t(f'context.field.{key}')}: {text}" for key, text in texts.items() if text)


def _listed(heading: str, items: Sequence[T], line: Callable[[T], str]) -> str:
    shown = list(map(line, items[-_LISTED_IN_PROMPT:]))
    count = f"{len(items)}, the newest {len(shown)} shown" if len(shown) < len(items) else len(items)
    return "\n".join([f"{heading} ({count}):", *(f"- {item}" for item in shown)]) if items else ""


def _blocks(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
