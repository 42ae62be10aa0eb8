"""A cover letter as lines, under the resume's letterhead. Nothing that the draft says itself is said twice."""

import re
from datetime import date
from itertools import takewhile

from geode_tui.exchange.blocks import paragraphs
from geode_tui.exchange.writers.document import StyledDocument, StyledLine, block_lines, letterhead_lines
from geode_tui.model.application import Application, company_key, name_key
from geode_tui.model.resume import Letterhead
from geode_tui.text.draft.layout import frame_lines
from geode_tui.text.posting.sections import says
from geode_tui.text.sentence.dates import find_dates
from geode_tui.workflow.tailoring.letterhead import wording
from geode_tui.workflow.tailoring.resume import applying_for

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_NO_ITEM = r"(?![-*•·]|\d+[.)] )(?=\S)"
_FULL_LINE = re.compile(rf"^(.{{39,}}\S) *\n *{_NO_ITEM}", re.MULTILINE)
_BROKEN_SENTENCE = re.compile(rf"^(?![-*•·]).{{39,}}[\w,] *\n *{_NO_ITEM}", re.MULTILINE)


def is_letter(question: str, text: str) -> bool:
    """Asked for as one, or written as one. A Korean essay often greets its reader too, but is not signed."""
    kinds = {line.kind for line in frame_lines(text)}
    return says("cover_letter", question) or {"greeting", "name"} <= kinds


def letter_document(text: str, head: Letterhead, application: Application, today: date) -> StyledDocument:
    frame = frame_lines(text)
    own_head = [line.span for line in takewhile(lambda line: line.kind == "head", frame)]
    if own_head and text[: own_head[0].start].strip():  # A line such as "Enclosure: resume" at the end.
        own_head = []
    known = {name_key(it) for it in (head.name, *head.contacts)}
    kept = [it for span in own_head if not set(map(name_key, re.split("[|·•]", it := span.of(text)))) <= known]
    body = text[own_head[-1].end :].lstrip() if own_head else text
    closing = frame[-1] if frame and frame[-1].span.end == len(text.rstrip()) else None
    if head.name and closing and closing.kind == "sign_off" and text.rstrip().endswith(","):
        body = f"{body.rstrip()}\n{head.name}"
    name = wording("letter", head.language)
    lines = letterhead_lines(head, name, applying_for(application.position, head.language))
    if not any(found.year for line in kept for found in find_dates(line) if found.month):
        lines.append(StyledLine("address", text=_dated(today, head)))
    if company_key(application.company) not in name_key("".join(kept)):
        kept += _recipient(application.company, head.language)
    lines += [StyledLine("address", text="\n".join(kept))]
    first, *rest = block_lines(paragraphs(_unwrapped(body))) or [StyledLine("body")]
    lines += [StyledLine("address", text=first.text), *rest]
    return StyledDocument(" – ".join(filter(None, (head.name, name, application.company))), lines, head)


def _unwrapped(body: str) -> str:
    """Text from an editor or an e-mail may break its lines in mid-sentence. The page breaks them anew."""
    framed = {line.span.start for line in frame_lines(body)}

    def joined(paragraph: re.Match[str]) -> str:
        if not _BROKEN_SENTENCE.search(paragraph[0]):
            return paragraph[0]
        return _FULL_LINE.sub(lambda it: it[0] if paragraph.start() + it.end() in framed else f"{it[1]} ", paragraph[0])

    return re.sub(r".+(?:\n.+)+", joined, body)


def _recipient(company: str, language: str) -> list[str]:
    recipient = wording("recipient", language)
    return [f"{company} {recipient}"] if language == "ko" else [recipient, company]


def _dated(day: date, head: Letterhead) -> str:
    if head.language == "ko":
        return f"{day.year}년 {day.month}월 {day.day}일"
    month = _MONTHS[day.month - 1]
    return f"{month} {day.day}, {day.year}" if head.paper == "letter" else f"{day.day} {month} {day.year}"
