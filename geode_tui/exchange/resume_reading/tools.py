"""The tools that an entry names, in a list or in its sentences."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

from geode_tui.exchange.resume_reading.cues import has, is_link, list_items
from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence.technologies import Name, find_names, key
from geode_tui.text.spelling.word_list import frequency
from geode_tui.text.tokens import has_hangul

_LINK = re.compile(
    r"\S*(?:://|www\.|\.(?:com|io|kr|net)/)\S*|\S+\.com\b"
    r"|(?i:\[git(?:hub|lab)\]|git(?:hub|lab) ?(?:link|링크|:)|(?<=[가-힣], )github$)"
)
_LISTED_NEXT = re.compile(r",? (?:and|&) | ?[,/+·] ?| ?(?:[와과]|및) ")
_USED_BEFORE = re.compile(r"(?i)\b(?:us(?:ing|ed|es)|utili[sz](?:ing|ed)|leverag(?:ing|ed)|via) $")
_BUILT_BEFORE = re.compile(r"(?i)\b(?:with|in|on|through|integrat(?:ed|ing)) $")
_LISTED_BEFORE = re.compile(r"(?:\b(?:in|with|and) |[,(/:] ?)$")
_OPENING_VERB = re.compile(r"(?:^|(?<=\. ))(?:[A-Z][a-z]+ed|Uses?|Using|Wrote|Built|Ran|Taught)(?= )")
_CAMEL_CASE = re.compile(r"[A-Za-z]+[a-z][A-Z]\w*")
_PRODUCT = re.compile(r"[A-Z][a-z]+[A-Za-z\d]*")
_SMALL_NAME = re.compile(r"(?<![\w.@/-])[a-z][a-z\d]{2,}(?:[.-][a-z\d]+)*(?= ?(?:라이브러리|프레임워크))", re.ASCII)
_WORD = re.compile(r"(?:(?<![\w.])\.)?[A-Za-z\d]+[+#]{0,2}|[가-힣]+")
_PARTICLE = re.compile(r"(?<=[가-힣]{2})(?:으?로|에서?|[을를와과은는이가의])$")
_ITEM_END = re.compile(r"[()\[\],]| and | & | \+ |(?<=[A-Za-z+#]{3})/(?=[A-Za-z]{2})|^and | ?등$| 사용$")
_LATIN_NAME = re.compile(r"[A-Za-z.][\w.+#/&-]*(?: [\w.+#/&-]+){0,2}", re.ASCII)
_PHRASE_END = re.compile(r" ?(?:$|[,;/()+&가-힣]|\.(?!\w))| (?:and|or|for)\b")
_RARE = 3_000_000  # In print, "flask" and "helm" are rarer than this, and "react" and "spark" commoner.


def tools_in(text: str, own: Collection[str] = ()) -> list[str]:
    """`own` holds the keys of the tools that the same resume lists elsewhere, which need no other sign."""
    return distinct(span.of(text) for span in tool_spans(text, own))


def tool_spans(text: str, own: Collection[str] = ()) -> list[Span]:
    text, korean = without_links(text), has_hangul(text)
    runs: list[list[Name]] = []
    for name in _names(text, korean, own):
        if not runs or not _LISTED_NEXT.fullmatch(text, runs[-1][-1].span.end, name.span.start):
            runs.append([])
        runs[-1].append(name)
    # Whatever is listed with a tool is one too.
    return [name.span for run in runs if any(_is_tool(name, text, korean) for name in run) for name in run]


def without_links(text: str) -> str:
    """Every other word stays where it was."""
    return _LINK.sub(lambda link: " " * len(link[0]), text)


def _names(text: str, korean: bool, own: Collection[str]) -> list[Name]:
    """Known tools and other proper names, in order. Of two that overlap, the known or the longer one stands."""
    names = list(_from_lists(text, korean, own))
    text = _OPENING_VERB.sub(lambda verb: verb[0].lower(), text)  # Its capital would join it to a name after it.
    sure = {name.span for name in find_names(text, korean) if name.is_known}
    for name in find_names(text, korean, any_case=True):
        (start, end), written = name.span, name.span.of(text)
        before = text[max(0, start - 14) : start]
        is_own = key(written) in own and (written[0].isupper() or _LISTED_BEFORE.search(before))
        is_meant = name.span in sure or (korean and written[1:]) or is_own or _USED_BEFORE.search(before)
        if not name.is_known and " " in written:  # A maker's name may stand before its tool's.
            at = start + written.index(" ")
            inner = (
                it for it in find_names(text[at:end], korean=True) if it.is_known and it.span.end - it.span.start > 2
            )
            names += [replace(it, span=Span(at + it.span.start, at + it.span.end)) for it in inner]
        is_half = not name.is_known and re.match(r"-[A-Za-z]", text[end : end + 2])
        is_ending = written.islower() and re.fullmatch(r"[A-Za-z]\.", text[max(0, start - 2) : start])
        if (is_meant or not name.is_known) and not is_half and not is_ending:
            names.append(name)
        elif name.is_known and written.islower() and not is_ending:
            names += _doubtful(text, name.span)
    if korean:  # A name in small letters could be any English word, unless it is called a library.
        names += [Name(Span(*it.span()), it[0], False, False) for it in _SMALL_NAME.finditer(text)]
    kept: list[Name] = []
    taken: set[int] = set()
    for name in sorted(names, key=lambda it: (not it.is_known, it.span.start - it.span.end)):
        if taken.isdisjoint(range(*name.span)):
            kept.append(name)
            taken.update(range(*name.span))
    return sorted(kept, key=lambda it: it.span)


def _from_lists(text: str, korean: bool, own: Collection[str]) -> Iterator[Name]:
    """The tools that only the importer's list or the resume's own skills name."""
    words = list(_WORD.finditer(text))
    for index, first in enumerate(words):
        for last in words[index : index + 3]:
            whole = text[first.start() : last.end()]
            for written in {whole, _PARTICLE.sub("", whole)}:
                is_named = korean or (not written.islower() and not _opens_sentence(text, first.start()))
                is_own = key(written) in own and len(written) > 2 and is_named
                is_everyday = written in lexicon.words("resume_tools.as_written") and is_named
                is_listed = key(written) in _keys("names")
                span = Span(first.start(), first.start() + len(written))
                if is_own or is_everyday or (is_listed and (korean or not _is_plain_phrase(written))):
                    yield Name(span, written, True, True)
                elif is_listed or (written.islower() and written in _keys("as_written")):
                    yield from _doubtful(text, span)


@cache
def _keys(list_name: str) -> set[str]:
    return set(map(key, lexicon.words(f"resume_tools.{list_name}")))


def is_everyday(word: str) -> bool:
    """A common word, which may still be a tool's name where `tools_in` finds a sign of that."""
    return key(word) in _keys("as_written") or frequency(word.lower()) > _RARE


def _is_plain_phrase(written: str) -> bool:
    """A "home assistant" need not be Home Assistant."""
    return " " in written and written.islower() and all(map(frequency, written.split()))


def _doubtful(text: str, span: Span) -> Iterator[Name]:
    """A tool's name that is also plain English stands as an unknown name would, if it is no verb or part of a word."""
    (start, end), written = span, span.of(text)
    is_part = text[start - 1 : start] in ("-", ".", "_") or re.match(r"[-_'’]|\.\w", text[end : end + 2])
    if len(written) > 1 and not is_part and (_PHRASE_END.match(text, end) or frequency(written) < _RARE):
        yield Name(span, written, False, False)


def _opens_sentence(text: str, start: int) -> bool:
    return start == 0 or text[max(0, start - 2) : start] == ". "


def _is_tool(name: Name, text: str, korean: bool) -> bool:
    (start, end), written = name.span, name.span.of(text)
    after = text[end : end + 12]
    if name.is_known or re.search(r"(?:\.js|[a-z]J[Ss]|[a-z] (?:API|SDK))$", written):
        return True
    if korean:
        # A name's shape alone is no sign, since resumes also name classes, methods and ideas.
        return has("used", after) or (has("built_on", after) and _PRODUCT.fullmatch(written) is not None)
    before = text[max(0, start - 14) : start]
    if written.islower():
        return _USED_BEFORE.search(before) is not None or _is_built_with(written, before)
    is_used = " " not in written and _USED_BEFORE.search(before) is not None
    is_built_on = _CAMEL_CASE.fullmatch(written) and _BUILT_BEFORE.search(before)
    return is_used or bool(is_built_on) or (not written.isupper() and has("used", after.lstrip()))


def _is_built_with(written: str, before: str) -> bool:
    """One builds "with flask" or "in visual studio", but works "with emotion" and cares for people "with insomnia"."""
    if " " in written:
        return _BUILT_BEFORE.search(before) is not None
    return before.lower().endswith("with ") and frequency(written) < _RARE and written not in _keys("as_written")


def listed_tools(text: str) -> list[str]:
    """The names in what is known to be a list of tools: `Python(pandas, PyQt), Redis 캐시`."""
    items = list_items(_LINK.sub("", text))
    pieces = (piece.rpartition(":")[2].strip(" *").rstrip(".") for item in items for piece in _ITEM_END.split(item))
    names = ([it] if _is_name(it) else tools_in(it) for it in pieces if it and not _is_address(it, items))
    return [name for found in names for name in found]


def _is_address(item: str, items: list[str]) -> bool:
    """GitHub is a tool in a long list, and a link beside a title."""
    return is_link(item) and (len(items) < 4 or key(item) not in ("github", "gitlab"))


def _is_name(text: str) -> bool:
    """A phrase has a word in small letters among its others."""
    is_phrase = " " in text and text.split()[0].islower() and text.split()[0] not in tools_in(text)
    return _LATIN_NAME.fullmatch(text) is not None and not is_phrase


def is_tool_list(text: str) -> bool:
    """Half of its items are tools and little more, and none is a sentence."""
    items = [item for item in list_items(text) if not is_link(item)]
    bare = [re.sub(r" ?\([^()]*\)|^and ", "", item) for item in items]
    if not items or any(len(item.split()) > 4 for item in bare) or has("role", text):
        return False
    shares = [sum(map(len, tools_in(f"with {item}"))) / max(len(item), 1) for item in bare]
    is_sentence = len(bare[0].split()) > 2 and shares[0] < 0.6 and not bare[0].istitle()
    if len(items) == 1:
        return shares[0] > 0.8
    return not is_sentence and sum(share >= 0.4 for share in shares) * 2 >= len(items)


def distinct(names: Iterable[str], mentioned: Iterable[str] = ()) -> list[str]:
    """Each tool once, as it is first written. A listed `AWS EC2` stands for a mention of EC2, and `Java` for 자바."""
    listed = list(names)
    parts = {key(word) for name in listed for word in name.split()}
    kept: dict[str, str] = {}
    for name in (*listed, *(it for it in mentioned if not parts.issuperset(map(key, it.split())))):
        found = find_names(name, korean=True, any_case=True)
        is_whole = len(found) == 1 and found[0].span.of(name) == name
        kept.setdefault(key(found[0].name if is_whole else name), name)
    return list(kept.values())
