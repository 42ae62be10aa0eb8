"""An entry's tools, from the lists of known ones and from the tagger, which knows one by the words around it."""

import re
from collections.abc import Collection, Iterator

import numpy as np

from geode_tui.exchange.resume_reading.tagger import TaggedLine
from geode_tui.exchange.resume_reading.tools import is_everyday, tool_spans, without_links
from geode_tui.model.finding import Span

_LIKELY, _DOUBTED = 0.2, 0.02
"""The tagger adds a tool that it gives the first chance, and removes one that it does not give the second."""
_NAME = re.compile(r"(?<![A-Za-z\d.-])\.?[A-Za-z][\w.+#/ -]*[\w+#](?![A-Za-z\d])", re.ASCII)


def tools_on(line: TaggedLine, own: Collection[str]) -> list[str]:
    chances = (1 - np.exp(line.scores["tool"][:, 0])).tolist()

    def chance_of(name: Span) -> float:
        inside = (it for word, it in zip(line.words, chances, strict=True) if name.start < word.end <= name.end)
        return float(max(inside, default=1))

    listed = [span for span in tool_spans(line.text, own) if chance_of(span) >= _DOUBTED]
    text = without_links(line.text)
    new = [
        span
        for span in _tagged_spans(line, chances)
        if (found := _NAME.match(text, span.start, span.end + 1))
        and found.end() >= span.end
        and not is_everyday(span.of(text))
        and not any(it.start <= span.start and span.end <= it.end for it in listed)
    ]
    # `AWS EC2` stands for the `EC2` in it.
    kept = (span for span in listed if not any(it.start <= span.start and span.end <= it.end for it in new))
    return [span.of(text) for span in sorted([*kept, *new])]


def _tagged_spans(line: TaggedLine, chances: list[float]) -> Iterator[Span]:
    name = Span()
    for word, chance, (_, first, rest) in zip(line.words, chances, line.scores["tool"], strict=True):
        is_tool = chance >= _LIKELY and word.of(line.text) not in ",()"
        if is_tool and name.end and rest > first:
            name = Span(name.start, word.end)
            continue
        yield from [name] * bool(name.end)
        name = word if is_tool else Span()
    yield from [name] * bool(name.end)
