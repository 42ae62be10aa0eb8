"""A story card from an entry."""

import re
from collections import defaultdict
from collections.abc import Collection

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.lines import is_sentence
from geode_tui.exchange.readers.names import label_field, split_label
from geode_tui.exchange.readers.periods import is_duration
from geode_tui.exchange.resume_reading.cues import (
    find,
    has,
    is_contact,
    is_link,
    is_only_dates,
    is_part_played,
    is_role,
    list_items,
)
from geode_tui.exchange.resume_reading.entries import ParsedEntry
from geode_tui.exchange.resume_reading.heads import Head
from geode_tui.exchange.resume_reading.rules.posts import role_in
from geode_tui.exchange.resume_reading.tagged_tools import tools_on
from geode_tui.exchange.resume_reading.tools import distinct, is_tool_list, listed_tools, tools_in
from geode_tui.gates.prose import ProseSentence, Tense
from geode_tui.model.cards import Result, Story
from geode_tui.model.finding import Span
from geode_tui.text.sentences import split_sentences
from geode_tui.text.tokens import has_hangul

_TITLE_LENGTH = 40
_SHORTEST_SAMPLE = 150
_LONGEST_DUTY = 30
_LONGEST_NAME = 9
_DUTY_END = re.compile(r"[을를] (?:담당|맡)| \| |,(?![^()]*\))| [–—-] ")
_TAG = re.compile(r"\[\w+\]")
_DEEDS = ("my_scope", "actions", "results")
PARAGRAPH_FIELDS = ("situation", "team_scope", "my_scope", "contribution", "changed_habit")


class StoryReading:
    """An entry's lines, each sorted into a field or left unplaced."""

    def __init__(self, entry: ParsedEntry, head: Head) -> None:
        self.head = head
        self.unplaced: list[str] = []
        self._entry = entry
        self._is_resume = entry.kind not in ("essay", "other") or any(block.kind == "bullet" for block in entry.body)
        self._fields: dict[str, list[str]] = defaultdict(list)
        self._first_duty = ""
        self._sentences = self._past_sentences = 0
        for note in head.notes:
            self._fields["team_scope" if has("team_size", note) else "situation"].append(note)
        for text in head.told:
            self._add_deed(text)
        self._read_body()
        head.role = head.role or self._stated_role() or ("" if head.is_post else self._first_duty)

    @property
    def is_only_listed(self) -> bool:
        """A name, a post or dates, with no word on what was done."""
        title = self.head.title
        is_deed = _tense(title) == "past" or len(title.split()) > _LONGEST_NAME or has("made", title)
        return not self._entry.is_experience or not (self._told() or self._entry.body or is_deed or not title)

    def _stated_role(self) -> str:
        """A sentence may say as what the writer took part."""
        found = (find("stated_role", text) for text in self._told() if self._entry.is_experience)
        return next(filter(None, (role_in(it[1]) for it in found if it)), "")

    def tells_of_deeds(self, *, is_in_resume: bool) -> bool:
        """Of prose. Beside a list of jobs and projects, a paragraph on childhood or character is no experience."""
        if not is_in_resume:
            return self._past_sentences > 1
        is_concrete = bool(self._fields["results"] or tools_in(self._entry.text))
        return is_concrete and self._past_sentences > max(2, 0.6 * self._sentences)

    def story(self, own_tools: Collection[str]) -> Story | None:
        fields, head = self._fields, self.head
        if not self._is_resume and not fields["situation"] and len(fields["actions"]) > 1:
            fields["situation"].append(fields["actions"].pop(0))
        opening = next((fields[name][0] for name in ("situation", *_DEEDS) if fields[name]), "")
        if self._entry.is_experience:
            named = [it for line in self._entry.tagged for it in tools_on(line, own_tools)]
            named = [it for it in named if f" {it} " not in f" {head.employer} "]
        else:
            named = [it for text in self._told() for it in tools_in(text)]
        story = Story(
            title=self._title(opening),
            employer=head.employer,
            period=head.period,
            my_role=head.role,
            actions=fields["actions"],
            results=[self._result(text) for text in fields["results"]],
            technologies=distinct([*head.technologies, *fields["technologies"]], named),
            origin=self._entry.text,
        )
        return story.changed(**{name: "\n".join(fields[name]) for name in PARAGRAPH_FIELDS}) if story.title else None

    def _told(self) -> list[str]:
        return [text for name in (*PARAGRAPH_FIELDS, "actions", "results") for text in self._fields[name]]

    def _title(self, opening: str) -> str:
        """A form names a row by where it took place. What was done there tells it from the next."""
        head, entry = self.head, self._entry
        texts = (text for name in (*_DEEDS, "situation") for text in self._fields[name])
        done = next((text for text in texts if not _TAG.fullmatch(text)), "")
        is_brief = (
            not head.role
            and done not in head.title
            and 0 < len(entry.body) <= 3
            and has_hangul(done)
            and not is_sentence(done)
        )
        is_where = entry.kind == "activity" and len(head.title.split()) <= 3 and not has("piece_of_work", head.title)
        if head.title and is_brief and is_where and len(duty := _DUTY_END.split(done)[0]) <= _TITLE_LENGTH:
            return f"{head.title} – {duty}"
        return head.title or shortened(opening)

    def _read_body(self) -> None:
        under, opener = "", Block("paragraph", "")
        for block in self._entry.body:
            name, text = split_label(block.text)
            if label_field(block.text):
                under, opener = label_field(block.text), block
                if under in ("my_role", "my_scope") and (aside := re.search(r"\((.+)\)", block.text)):
                    self.head.role = aside[1]
                continue
            if block.kind == "heading" or (block.kind == opener.kind == "bullet" and block.level <= opener.level):
                under = ""
            if block.text in self.head.given and name != "my_scope":
                continue
            if name == "personal" or is_contact(block.text):
                self.unplaced.append(block.text)
            elif block.kind == "heading" and not name:
                self._fields["situation"].append(text)
            elif name or under:
                self._add_labelled(name or under, text, is_listed=not name)
            else:
                self._add_unlabelled(block)

    def _add_labelled(self, name: str, text: str, *, is_listed: bool) -> None:
        head = self.head
        if name == "my_role" and not self._first_duty:
            duty = _DUTY_END.split(text)[0]
            duty = duty if len(duty) <= _LONGEST_DUTY else duty.partition(" 및 ")[0]
            self._first_duty = duty if len(duty) <= _LONGEST_DUTY and not is_sentence(duty) else ""
        if has("team_size", text):
            self._fields["team_scope"].append(text)
        elif not is_listed and self._names_role(name, text):
            head.role = text
        elif name == "technologies" and _is_list(text):
            self._add_tools(text)
        elif name in ("my_scope", "my_role") and not is_listed and not self._fields["my_scope"]:
            self._fields["my_scope"].append(text)
        elif name in ("results", "situation", "team_scope", "contribution", "changed_habit"):
            self._fields[name].append(text)
        elif name in ("title", "employer", "place", "period", "other"):
            self._fields["situation"] += [text] * (not text.isdigit())
        else:
            self._add_deed(text)

    def _names_role(self, name: str, text: str) -> bool:
        """A form may have only a column for the duties, where people write their post."""
        if name == "my_role":
            is_name = is_role(text) or (len(text) <= _LONGEST_DUTY and not is_sentence(text))
            return is_name and not self.head.role
        return name in ("my_scope", "actions") and not self.head.role and len(text) <= 12 and is_part_played(text)

    def _add_unlabelled(self, block: Block) -> None:
        if is_duration(block.text) or is_only_dates(block.text):
            self._fields["situation"].append(block.text)
        elif has("team_size", block.text):
            self._fields["team_scope"].append(block.text)
        elif self._is_resume and _lists_tools(block.text):
            self._add_tools(block.text)
        elif block.kind == "bullet":
            self._past_sentences += _tense(block.text) == "past"
            self._add_deed(block.text)
        else:
            for span in split_sentences(block.text):
                self._add_sentence(span.of(block.text))

    def _add_tools(self, text: str) -> None:
        """A list that says more than the names of its tools is kept whole as well."""
        listed = text.split(": ", 1)[-1]
        self._fields["technologies"] += (tools := listed_tools(listed))
        said = " ".join(item for item in list_items(listed) if not is_link(item))
        if set(re.findall(r"\w+", said)) - set(re.findall(r"\w+", " ".join(["and 등", *tools]))):
            self._fields["situation"].append(text)

    def _add_sentence(self, sentence: str) -> None:
        """In an essay only the past is a fact. A resume lists its duties in any tense."""
        tense = _tense(sentence)
        self._sentences += 1
        self._past_sentences += tense == "past"
        is_opening = not any(self._fields[name] for name in _DEEDS) and len(self._fields["situation"]) <= len(
            self.head.notes
        )
        if tense == "past" and has("lesson", sentence):
            self._fields["changed_habit"].append(sentence)
        elif tense == "present" and is_opening and self._is_resume and not self.head.is_post:
            self._fields["situation"].append(sentence)
        elif tense == "past" or (tense == "present" and self._is_resume):
            self._add_deed(sentence)
        else:
            self.unplaced.append(sentence)

    def _add_deed(self, text: str) -> None:
        self._fields["results" if has("result", text) else "actions"].append(text)

    def _result(self, text: str) -> Result:
        """A line of one's own resume is the writer's unless it names a team. An essay does not say."""
        is_own = self._is_resume and not has("team", text)
        kind = "measured" if re.search(r"\d", text) else "observed"
        return Result(text=text, kind=kind, owner="user" if is_own else "shared")


def writing_sample(entry: ParsedEntry) -> str:
    """The entry's prose, if there is enough of it to show how the writer writes."""
    texts = (block.text for block in entry.body if block.kind == "paragraph" and is_sentence(block.text))
    sample = "\n\n".join(text for text in texts if not split_label(text)[0])
    return sample if len(sample) >= _SHORTEST_SAMPLE else ""


def shortened(text: str) -> str:
    """A title from a sentence, cut at a word so that no number is cut in half."""
    return text.rstrip(".") if len(text) <= _TITLE_LENGTH else text[:_TITLE_LENGTH].rsplit(" ", 1)[0] + "…"


def _lists_tools(text: str) -> bool:
    """With a label at most. A sentence that ends in a list is a deed."""
    label, _, tools = text.rpartition(": ")
    return len(list_items(tools)) > 1 and len(label.split()) <= 3 and is_tool_list(tools)


def _is_list(text: str) -> bool:
    items = list_items(text.split(": ", 1)[-1])
    return sum(len(re.sub(r"\(.*\)", "", item).split()) <= 3 for item in items) > len(items) * 0.7


def _tense(text: str) -> Tense:
    """A resume opens its sentences with the verb, whose capital would hide its tense."""
    return ProseSentence(Span(), text[:1].lower() + text[1:] if text[1:2].islower() else text).tense
