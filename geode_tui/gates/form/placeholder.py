"""Nothing left to fill in, and no drafting note, reaches the employer."""

import re
from collections.abc import Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.prose import wording
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text.draft.edits import replacing
from geode_tui.text.draft.layout import kind_at
from geode_tui.text.overlaps import TakenSpans

# The text has its evidence notes blanked out, so any comment that is left would be exported.
_COMMENT = re.compile(
    r"<!\s?[-–—](?:(?:(?!<!|\n\n).){0,300}?[-–—]>|[^\n]{0,80})|<?-{1,2} ?evidence ?:[^\n]{0,80}", re.S
)
_COMMENT_END = re.compile(r"-->(?=[ \t\r]*$)", re.MULTILINE)
_BRACKETED = re.compile(
    r"\[([^\[\]\n]{0,120})\](?!\(http)|【([^【】\n]{0,80})】|\(([^()\n]{1,80})\)"
    r"|(?<![/{])\$?\{\{? ?([^{}\n]{1,60}?) ?\}\}?|(?<![A-Za-z/<])<<?([^<>\n]{1,60})>>?"
)
_BLANK = re.compile(
    r"""(?<![A-Za-z0-9]) (?:
          (?: O{2,4} | X{2,4} | o{2,3} | x{2,3} | (?<![,.:])(?<!시\ )0{2,3}(?!시) )
            (?= [가-힣%] )
        | (?: O{2,4} | X{2,4} ) (?= \ (?:기업|회사|대학|은행|그룹|부서|직무|프로젝트|팀|서비스|Inc|Corp|Company|Univ) )
        | (?<=[약총]\ )[XN] (?= [가-힣] ) | [XN○]{1,3} (?= \ ?% )
        | X{2,4} (?= \ [a-z] ) | X{3,} \b (?!-) | (?<=[$₩])X[X,]* | 20[Xx]{2}
        | (?:YOUR|COMPANY|INSERT)_[A-Z_]+
        | (?:ABC|XYZ)\ (?:Company|Corp|Inc) | Company\ (?:Name|XYZ) \b
      ) [가-힣%]{0,4}
    | [○◯〇△□]{2,} [가-힣]{0,4} | (?<![\w_]) _{3,} (?![A-Za-z_]) | (?<![\w?]) \?{2,}(?=[가-힣%]) | \?{3,}""",
    re.VERBOSE,
)
_MARKER = re.compile(r"(?<![A-Za-z])(?:TODO|TBD|TBA|TBC|FIXME|TKTK|(?i:todo(?=:)|lorem ipsum))(?![A-Za-z])")


def check_placeholder(draft: ParsedDraft) -> Iterator[Finding]:
    reported = TakenSpans(draft.text)
    for finding in (*_comments(draft.text), *_brackets(draft), *_blanks(draft), *_markers(draft.text)):
        if reported.take(finding.span):
            yield finding


def _unfilled(span: Span, replacement: str | None = None) -> Finding:
    message, fix = t("structure.placeholder"), t("structure.placeholder_fix")
    return RULES["placeholder"].finding(span, message, fix, replacement=replacement)


def _comments(text: str) -> Iterator[Finding]:
    for match in (*_COMMENT.finditer(text), *_COMMENT_END.finditer(text)):
        # Where an unclosed comment ends is a guess, and a mistyped note is better mended than deleted.
        is_whole = match[0].endswith("->") and "evidence" not in match[0].lower()
        span = Span(match.start(), match.start() + len(match[0].rstrip()))
        message, fix = t("structure.comment"), t("structure.comment_fix")
        yield RULES["comment"].finding(span, message, fix, replacement="" if is_whole else None)


def _brackets(draft: ParsedDraft) -> Iterator[Finding]:
    for match in _BRACKETED.finditer(draft.text):
        span, content = Span(*match.span()), match[match.lastindex or 0].strip()
        is_aside = match[0].startswith("(")
        opens_line = not draft.text[draft.text.rfind("\n", 0, span.start) + 1 : span.start].strip()
        is_heading = kind_at(draft.case.draft, span.start) == "subheading" or opens_line
        if not is_heading and _names_a_control(draft.text, span):
            continue
        if _is("reminder", content):
            yield _unfilled(span)
        elif _is("employer", content) and (not is_aside or _stands_for_a_name(draft.text, span)):
            company = draft.case.company
            yield _unfilled(*replacing(draft.text, span, company)) if company else _unfilled(span)
        elif is_aside:
            continue
        elif _is("field", content) or match[0].startswith("{{") or (not is_heading and _is("inline", content)):
            yield _unfilled(span)
        elif _is("heading", content):
            yield RULES["untitled"].finding(span, t("structure.untitled"), t("structure.untitled_fix"))


def _stands_for_a_name(text: str, span: Span) -> bool:
    """(회사명)에서 takes a particle as a word of its own, unlike an aside on the word before it."""
    return not text[span.start - 1 : span.start].strip() and "가" <= text[span.end : span.end + 1] <= "힣"


def _names_a_control(text: str, span: Span) -> bool:
    """[추가] 버튼 and "clicked [Add item]" quote a screen."""
    before, after = text[max(0, span.start - 12) : span.start], text[span.end : span.end + 12]
    return bool(
        wording("placeholders.before_control", before).search(before)
        or wording("placeholders.after_control", after).match(after.lstrip())
    )


def _is(kind: str, content: str) -> bool:
    return wording(f"placeholders.{kind}", content).fullmatch(content) is not None


def _blanks(draft: ParsedDraft) -> Iterator[Finding]:
    for match in _BLANK.finditer(draft.text):
        # Blind hiring asks for exactly this spelling of a school.
        hides_school = draft.case.blind and re.match(
            r"\S{2,4} ?(?:대학|고등)", draft.text[match.start() : match.end() + 4]
        )
        if not hides_school:
            yield _unfilled(Span(*match.span()))


def _markers(text: str) -> Iterator[Finding]:
    for match in _MARKER.finditer(text):
        after, before = text[match.end() : match.end() + 20], text[max(0, match.start() - 12) : match.start()]
        is_subject = wording("placeholders.marker_as_subject", after).match(after.lstrip(" -'\"”’`"))
        if not is_subject and not re.search(r"\b(?:a|the|every|each|marked|as|old|stale) ['\"“‘`]?$", before):
            yield _unfilled(Span(*match.span()))
