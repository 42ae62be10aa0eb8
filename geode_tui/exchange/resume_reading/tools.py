"""The tools that an entry names, in a list or in its sentences."""

import re
from collections.abc import Collection, Iterable

from geode_tui.exchange.resume_reading.cues import has, is_link, list_items
from geode_tui.text import lexicon
from geode_tui.text.sentence.technologies import Name, find_names, key
from geode_tui.text.tokens import has_hangul

_LINK = re.compile(
    r"\S*(?:://|www\.|\.(?:com|io|kr|net)/)\S*|\S+\.com\b"
    r"|(?i:\[git(?:hub|lab)\]|git(?:hub|lab) ?(?:link|링크|:)|(?<=[가-힣], )github$)"
)
_LISTED_NEXT = re.compile(r",? (?:and|&) |[,·] ?| ?[/+·] ?|[와과] ")
_USED_BEFORE = re.compile(r"(?i)\b(?:us(?:ing|ed|es)|utili[sz](?:ing|ed)|leverag(?:ing|ed)|via) $")
_ITEM_END = re.compile(r"[()\[\],]| and | & | \+ |(?<=[A-Za-z+#]{3})/(?=[A-Za-z]{2})|^and | ?등$| 사용$")
_LATIN_NAME = re.compile(r"[A-Za-z.][\w.+#/&-]*(?: [\w.+#/&-]+){0,2}", re.ASCII)


def tools_in(text: str, own: Collection[str] = ()) -> list[str]:
    """`own` holds the keys of the tools that the same resume lists elsewhere, which need no other sign."""
    text, korean = _LINK.sub(" ", text), has_hangul(text)
    sure = {name.span for name in find_names(text, korean) if name.is_known}
    runs: list[list[Name]] = []
    for name in find_names(text, korean, any_case=True):
        written = name.span.of(text)
        if name.is_known and name.span not in sure and not (korean and written[1:]) and key(written) not in own:
            continue  # An everyday word.
        if text[: name.span.start].endswith(".") and text[: name.span.start - 1][-1:].isalpha() and written.islower():
            continue  # A file's ending.
        if not name.is_known and re.match(r"-[A-Za-z]", text[name.span.end : name.span.end + 2]):
            continue  # Half of a word.
        if not runs or not _LISTED_NEXT.fullmatch(text, runs[-1][-1].span.end, name.span.start):
            runs.append([])
        runs[-1].append(name)
    # Whatever is listed with a tool is one too.
    found = [name.span for run in runs if any(_is_tool(name, text, own) for name in run) for name in run]
    general = (it.span() for it in lexicon.cue("resume.cues.platform", korean=False).finditer(text))
    plain = [span for span in general if not any(start <= span[0] < end for start, end in found)]
    return distinct(text[start:end] for start, end in sorted([*found, *plain]))


def _is_tool(name: Name, text: str, own: Collection[str]) -> bool:
    start, end = name.span
    written = text[start:end]
    if has_hangul(text):
        # A name's shape alone is no sign, since resumes also name classes and methods.
        is_used = written[0].isupper() and has("used", text[end : end + 6])
    else:
        is_used = " " not in written and _USED_BEFORE.search(text, max(0, start - 12), start) is not None
    return name.is_known or key(written) in own or written.endswith(".js") or is_used


def listed_tools(text: str) -> list[str]:
    """The names in what is known to be a list of tools: `Python(pandas, PyQt), Redis 캐시`."""
    items = list_items(_LINK.sub("", text))
    pieces = (piece.rpartition(":")[2].strip(" *").rstrip(".") for item in items for piece in _ITEM_END.split(item))
    names = ([it] if _is_name(it) else tools_in(it) for it in pieces if it and not is_link(it))
    return [name for found in names for name in found]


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
