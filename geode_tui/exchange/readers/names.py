"""The usual names of a resume's sections and fields, however they are decorated, spaced or qualified."""

import re
from functools import cache

from geode_tui.exchange.labels import header_key
from geode_tui.text import lexicon

STORY_SECTIONS = ("work", "project", "activity")
_LONGEST_NAME = 60
_JOINER = re.compile(r"[(/&|,·+]| 및 | and |(?<=[가-힣]) (?=[A-Z][a-zA-Z]{3})", re.IGNORECASE)
_KOREAN_ASIDE = re.compile(r"(?<=[가-힣]) ?\([가-힣 ]+\)$")
# A form's instruction, or what the section below comes to: its years, or its highest degree.
_REMARK = re.compile(
    r"(?<=[가-힣\])]) ?※.*|(?<=[가-힣A-Za-z\]])[ :|(]+(?:총 ?(?:경력 ?)?)?\d+ ?(?:년|개월)(?: ?\d+ ?개월)?\)?$"
    r"|(?<=[a-z])[ :|(–—-]+[\d.]+\+? (?:years?|yrs?)(?: \d+ (?:months?|mos?))?(?: total)?\)?$"
    r"|(?<=학력)[ |]+최종 ?학력.*"
)
_LABEL_END = r"(?: ?[:：](?!//)|\]|\t| [|·] | - |(?<=[가-힣])-)"
_LABEL = re.compile(rf"[\[(]?([^:：\[\]|]{{1,24}}?){_LABEL_END}[\s|:]*(.*)", re.DOTALL)
# A Korean label needs no colon before Latin names or dates: 사용 기술 Python, Go.
_BARE_LABEL = re.compile(r"([가-힣 ]{2,10}) ([A-Za-z\d][^가-힣]*(?:현재)?)")


def section_kind(text: str) -> str:
    """The kind of section that `2. 경력 (Experience)` or `Selected Projects` opens. None for any other text."""
    text = re.sub(r"(?i)\((?:s|\d)\)$", "", _REMARK.sub("", text[:200]))
    name = _KOREAN_ASIDE.sub("", text)
    parts = (
        [key for part in _JOINER.split(name if name.strip() else text) if (key := _key(part))]
        if len(text) <= _LONGEST_NAME
        else []
    )
    if (
        not parts
        or text.count("|") > 1
        or _is_own_site(text)
        or not all(_is_made_of("sections", part) for part in parts)
    ):
        return ""
    telling = [part for part in parts if part not in lexicon.words("resume.vague") and section_hint(part)]
    kinds = [kind for part in telling or parts if (kind := section_hint(part))]
    # In `Work and Volunteering`, an entry is not known to be a job.
    kinds = ["activity"] if {"work", "activity"} <= set(kinds) else kinds
    return min(kinds, key=lambda kind: (kind not in STORY_SECTIONS, kind == "summary"), default="")


def section_hint(text: str) -> str:
    """The kind that any word of a heading suggests, for a heading that is known to open a section."""
    names = _keyed("sections")
    found = {names[word] for word in _pattern("sections").findall(_key(text))}
    # Of `Internships / Trainings`, the stories are the part that must not be lost.
    whole = {names.get(_key(part)) for part in _JOINER.split(text[:200])}
    found = found & whole & set(STORY_SECTIONS) or found
    return next((kind for kind in lexicon.entry("resume.sections") if kind in found), "")


def label_field(text: str) -> str:
    """The field that `근무 기간` or `기관/장소` names."""
    names, key = _keyed("labels"), _key(text) if len(text) <= 30 else ""
    if key in names:
        return names[key]
    if _is_own_site(text):
        return ""
    if key and (first := re.split(r"[/(]|(?<=명) 및 ", text)[0]) != text and not any(map(str.isdigit, text)):
        return label_field(first) if "(" not in text or text.endswith(")") or "/" in text else ""
    words = _pattern("labels").findall(key) if _is_made_of("labels", key) else []
    if not words or names[words[-1]] == "title":
        return ""
    return "my_scope" if words[0] == "담당" and names[words[-1]] == "actions" else names[words[-1]]


def split_label(text: str) -> tuple[str, str]:
    """The card's field and the value in `역할: 백엔드`, or no field and the whole text."""
    if (found := _LABEL.fullmatch(text)) and (field := label_field(found[1])):
        return field, found[2].strip()
    if (found := _BARE_LABEL.fullmatch(text)) and (field := label_field(found[1])) in ("technologies", "period"):
        return field, found[2]
    return "", text


def _is_own_site(text: str) -> bool:
    """`Personal Website` is one of the commonest projects, and no label or section."""
    return any(lexicon.cue("resume.cues.own_site", korean).match(text.strip()) for korean in (True, False))


def _key(text: str) -> str:
    return header_key(text).lstrip("0123456789")


def _is_made_of(table: str, key: str) -> bool:
    return not _pattern(table, qualified=True).sub("", key)


@cache
def _pattern(table: str, *, qualified: bool = False) -> re.Pattern[str]:
    qualifiers = map(header_key, lexicon.words("resume.qualifiers")) if qualified else ()
    return re.compile(lexicon.any_of([*_keyed(table), *qualifiers]))


@cache
def _keyed(table: str) -> dict[str, str]:
    return {header_key(word): name for word, name in lexicon.groups(f"resume.{table}").items()}
