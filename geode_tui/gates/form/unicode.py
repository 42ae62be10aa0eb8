"""The text that a portal receives is the text that the user sees."""

import re
import unicodedata
from collections.abc import Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t

_JAMO = "\u1100-\u115e\u1161-\u11ff\ua960-\ua97f\ud7b0-\ud7ff"
_DECOMPOSED = re.compile(f"(?:[가-힣](?=[\u11a8-\u11ff]))?[{_JAMO}]+(?:[ ,.]{{1,2}}[{_JAMO}]+)*")
# Without U+3164, which is invisible, and U+318D, which Korean documents use as a middle dot.
_STRAY = re.compile("[\u3131-\u3163\u3165-\u318c\uffa1-\uffdc]+")
_ABOUT_LETTERS = re.compile("초성|중성|종성|자모|자음|모음|받침|낱자|자판|입력기")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2028-\u202e"
    "\u2060-\u206f\u2800\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffd\U000e0000-\U000e01ef]+"
)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]+")
_LOOKALIKES = dict(zip("аеорсухіАВЕКМНОРСТХοΟΑΒΕ", "aeopcyxiABEKMHOPCTXoOABE", strict=True))
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}](?:(?<=[A-Za-z].)|(?=[A-Za-z]))")
_STANDS_FOR = {"\u2028": "\n", "\u2029": "\n\n", "\x0b": "\n", "\x0c": "\n", "\x85": "\n", "\u3164": " ", "\u2800": " "}


def check_unicode(draft: ParsedDraft) -> Iterator[Finding]:
    findings = _findings(draft.case.draft)
    yield from (finding for finding in findings if finding.blocks)
    # Pasted text can hold hundreds of odd spaces, and one repair mends them all.
    yield from {finding.message: finding for finding in reversed(findings) if not finding.blocks}.values()


def repair(draft: str) -> str:
    """The draft with every fault of this gate mended."""
    # Removing an invisible character can bring two halves of a syllable together, so those go first.
    for find in (_invisible, _findings):
        pieces, position = [], 0
        for finding in sorted(find(draft), key=lambda finding: finding.span):
            pieces += [draft[position : finding.span.start], finding.replacement or ""]
            position = finding.span.end
        draft = "".join(pieces) + draft[position:]
    return draft


def _findings(text: str) -> list[Finding]:
    return [*_decomposed(text), *_stray(text), *_invisible(text), *_disguised(text)]


def _fault(rule: str, match: re.Match[str], replacement: str, **values: str) -> Finding:
    message, fix = t(f"structure.{rule}", **values), t("structure.unicode_fix")
    return RULES[rule].finding(Span(*match.span()), message, fix, replacement=replacement)


def _decomposed(text: str) -> Iterator[Finding]:
    for match in _DECOMPOSED.finditer(text):
        composed = re.sub(f"[{_JAMO}]", "", unicodedata.normalize("NFC", match[0]))
        yield _fault("decomposed", match, composed)


def _stray(text: str) -> Iterator[Finding]:
    for match in _STRAY.finditer(text):
        start, end = match.span()
        before, after = text[max(0, start - 1) : start], text[end : end + 2]
        is_quoted = bool(before) and before in "'\"‘“`" and bool(after) and after[0] in "'\"’”`"
        # ㄷ자 names a shape, and an essay on Korean search has to spell out its letters.
        is_meant = after.startswith("자") or _ABOUT_LETTERS.search(text, max(0, start - 60), end + 60)
        is_bullet = match[0] in ("ㅇ", "ㅁ", "ㄴ") and after[:1] == " " and not text[:start].rpartition("\n")[2].strip()
        if not (is_quoted or is_bullet) and not (is_meant and not "가" <= before <= "힣"):
            yield _fault("stray_jamo", match, "", jamo=match[0][:10])


def _invisible(text: str) -> Iterator[Finding]:
    for match in _INVISIBLE.finditer(text):
        if not _shapes_its_neighbours(text, match):
            visible = "".join(_STANDS_FOR.get(character, "") for character in match[0])
            yield _fault("invisible", match, visible, code=f"U+{ord(match[0][0]):04X}")


def _shapes_its_neighbours(text: str, match: re.Match[str]) -> bool:
    """A joiner or selector inside an emoji, or in a script that is spelt with one."""
    before, after = text[max(0, match.start() - 1) : match.start()], text[match.end() : match.end() + 1]
    if not before or len(match[0]) > 2 or match[0].strip("\u200c\u200d\ufe0e\ufe0f"):
        return False
    if match[0] in ("\ufe0e", "\ufe0f"):
        return after == "\u20e3" or (not before.isascii() and unicodedata.category(before)[0] in "SP")
    is_emoji = all(side and unicodedata.category(side) in ("So", "Sk") for side in (before, after))
    return is_emoji or "\u0600" <= before <= "\u0dff"


def _disguised(text: str) -> Iterator[Finding]:
    for match in _ODD_SPACE.finditer(text):
        yield _fault("odd_space", match, " ")
    for match in _LOOKALIKE.finditer(text):
        yield _fault("lookalike", match, _LOOKALIKES[match[0]])
