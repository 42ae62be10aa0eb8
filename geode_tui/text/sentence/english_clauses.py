"""English clauses, by rule: where they part, who acts, and in what mood."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence import synonyms
from geode_tui.text.sentence.clauses import Actor, Clause, Mood, Word, WordKind
from geode_tui.text.words import english_stem, irregular_pasts

_TOKEN = re.compile(r"n['’]t\b|['’](?:d|ll|ve|m|re|s)\b|[^\W\d_][^\W_]*?(?=n['’]t\b)|[^\W\d_][^\W_]*|\d[\w.,]*\w|\d|\S")
_ADJECTIVE = re.compile(r"\w{3}(?:ous|ful|less|[ai]ble|ish|iest|ical|ed)$")
_PRONOUNS = ("i", "we", "he", "she", "they")
_REACH = 7


class _Token(NamedTuple):
    form: str
    start: int
    end: int
    verb: str
    """`past`, `present`, `ing`, `base` or `aux`; empty for any other word."""


Tokens = Sequence[_Token]


def read_clauses(text: str) -> list[Clause]:
    tokens = _tag(text)
    pieces = [tokens[start:end] for start, end in pairwise(_cuts(tokens))]
    spans = [Span(piece[0].start, piece[-1].end) for piece in pieces]
    moods = _moods([span.of(text) for span in spans], pieces)
    return [
        Clause(span, _words(piece), mood, actor, _negated(piece), _acts(piece), _names_others(piece))
        for span, piece, mood, actor in zip(spans, pieces, moods, _actors(pieces), strict=True)
    ]


def _is(form: str, kind: str) -> bool:
    return form in lexicon.words(f"english.{kind}")


def _is_adverb(form: str) -> bool:
    return _is(form, "adverbs") or (form.endswith("ly") and len(form) > 5 and not _is(form, "not_adverbs"))


def _tag(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    before = ""
    found = list(_TOKEN.finditer(text))
    for index, match in enumerate(found):
        form = match[0].lower().replace("’", "'")
        after = found[index + 1][0].lower() if index + 1 < len(found) else ""
        in_compound = "-" in (text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1])
        tokens.append(_Token(form, *match.span(), "" if in_compound and before != "co" else _verb(form, before, after)))
        if not (_is_adverb(form) or form == "-"):
            before = form
    return tokens


def _verb(form: str, before: str, after: str) -> str:
    if _is(form, "auxiliaries"):
        return "aux"
    if _is_adverb(form) or _is(before, "determiners") or (before[:1].isdigit() and not _is(after, "determiners")):
        return ""
    is_past = form in irregular_pasts() or (form.endswith("ed") and not _is(form, "not_past") and len(form) > 3)
    if is_past:
        return "" if _is(before, "prepositions") else "past"
    is_verb = english_stem(form) in synonyms.stems_of("english.verbs")
    if form.endswith("ing") and len(form) > 4 and not _is(form, "not_participles"):
        opens = before in ("", ",", "by", "after", "before", "while", "without", "and", "of") or _is(
            before, "auxiliaries"
        )
        return "ing" if opens and (is_verb or _is(after, "determiners")) else ""
    if _is(before, "modals") or (before == "to" and is_verb):
        return "" if _is(form, "stop") else "base"
    if _is(form, "same_in_the_past"):
        opens = (
            before in ("", ",", "and", "then", "which", "that", "this", "team", "work", "had", "has", "have")
            or _is(before, "subjects")
            or _who(before) is not None
        )
        if opens or _is(after, "determiners"):
            return "past"
    if before in ("i", "we", "you", "they") and form.isalpha() and not _is(form, "stop"):
        return "present"
    takes_object = (
        _is(after, "determiners") or after[:1].isdigit() or before in ("it", "that", "which", "who", "he", "she")
    )
    return "present" if is_verb and form.endswith("s") and takes_object and not _is(before, "prepositions") else ""


def _cuts(tokens: Tokens) -> list[int]:
    cuts = [0]
    for index in range(1, len(tokens) - 1):
        has_content = any(
            token.form.isalnum() and not _is(token.form, "joiners") and token.form not in _PRONOUNS
            for token in tokens[cuts[-1] : index]
        )
        # "My colleagues and I" is one subject.
        is_and_i = [it.form for it in tokens[index : index + 2]] == ["and", "i"] and tokens[index - 1].form != ","
        is_joint = is_and_i and not _tense(tokens[cuts[-1] : index])
        if has_content and not is_joint and (_opens_clause(tokens, index) or _resumes(tokens, cuts, index)):
            cuts.append(index)
    return [*cuts, len(tokens)] if tokens else []


def _resumes(tokens: Tokens, cuts: Sequence[int], index: int) -> bool:
    """In "the list I wrote saved an hour", the second verb goes back to the list."""
    if len(cuts) < 2 or tokens[index].verb != "past" or tokens[cuts[-1]].form not in ("i", "we"):
        return False
    head, relative = tokens[cuts[-2] : cuts[-1]], tokens[cuts[-1] : index]
    is_bare_noun = _is(head[0].form, "determiners") and head[-1].form.isalpha() and not _tense(head)
    has_object = any(_is(token.form, "determiners") or _is(token.form, "joiners") for token in relative)
    return is_bare_noun and not has_object and any(token.verb == "past" for token in relative)


def _opens_clause(tokens: Tokens, index: int) -> bool:
    before, token = tokens[index - 1], tokens[index]
    ahead = [near for near in tokens[index + 1 : index + 1 + _REACH] if not _is_adverb(near.form)]
    if before.form in (";", ":", "—") or _is(token.form, "subordinators"):
        return True
    if token.form in ("so", "but", "yet") and before.form == ",":
        return True
    if token.form in ("which", "who", "where"):
        return before.form == "," or token.form == "who"
    if (
        token.form == "that"
        and not before.verb
        and before.form not in ("so", "me", "us")
        and not _is(before.form, "prepositions")
    ):
        # "videos that the district adopted" tells of a second event.
        return len(ahead) > 2 and _is(ahead[0].form, "determiners") and _tense(ahead[:4]) is Mood.PAST
    if token.form in ("i", "we") and before.form != "and":
        # "the habit I built" is a fact about the past, whatever the sentence around it is.
        return before.form == "," or (_tense(ahead[:2]) is Mood.PAST and not _is(before.form, "complementisers"))
    if _is(token.form, "joiners") or token.form in ("after", "before", "once", "since", "until", "as"):
        is_list = token.form == "and" and before.verb == "ing" and bool(ahead) and ahead[0].verb == "ing"
        return _has_own_verb(ahead) and not is_list and (before.verb, token.form) != ("aux", "since")
    if token.form == "by":
        return bool(ahead) and ahead[0].verb == "ing"
    return before.form == "," and _has_own_verb([token, *ahead])


def _has_own_verb(ahead: Tokens) -> bool:
    for token in ahead:
        if token.verb in ("past", "present", "aux") or (token.verb == "ing" and token is ahead[0]):
            return True
        if token.form in (",", "that", "which", "who", "to") or _is(token.form, "joiners") or token.verb:
            return False
        if token is not ahead[0] and token.form in ("i", "we"):
            return False
    return False


def _first_verb(piece: Tokens) -> int:
    finite = (index for index, token in enumerate(piece) if token.verb in ("past", "present", "aux"))
    return next(finite, len(piece))


def _tense(piece: Tokens) -> Mood | None:
    index = _first_verb(piece)
    if index == len(piece):
        return None
    verb = piece[index]
    if verb.verb == "past" or verb.form in ("was", "were", "had", "did", "could"):
        return Mood.PAST
    is_perfect = verb.form in ("have", "has", "'ve") and any(
        near.verb == "past" or near.form in ("been", "had", "run", "done") for near in piece[index + 1 : index + 4]
    )
    return Mood.PAST if is_perfect else Mood.PRESENT


def _moods(said: Sequence[str], pieces: Sequence[Tokens]) -> list[Mood]:
    own = [_mood(text, piece) for text, piece in zip(said, pieces, strict=True)]
    # Notes often have no verb at all, and tell of the past.
    governing = next((mood for mood in own if mood not in (None, Mood.SUPPOSED)), Mood.PAST)
    is_plan = Mood.PLAN in own
    moods: list[Mood] = []
    for mood, piece in zip(own, pieces, strict=True):
        if mood is None:
            recalls = piece[0].form in ("having", "after") and governing is Mood.PLAN
            mood = Mood.PAST if recalls else governing
        elif mood is Mood.SUPPOSED and is_plan:
            mood = Mood.PLAN
        elif moods and governing is Mood.PLAN and (_subject(piece) is None or mood is Mood.PRESENT):
            mood = governing  # "learn how it is designed, documented and retired"
        elif moods and governing is Mood.THOUGHT and mood is Mood.PRESENT and _subject(piece) is None:
            mood = governing
        moods.append(mood)
        governing = mood if mood is not Mood.SUPPOSED else governing
    return moods


def _mood(said: str, piece: Tokens) -> Mood | None:
    for name, mood in (("plan", Mood.PLAN), ("thought", Mood.THOUGHT), ("supposed", Mood.SUPPOSED)):
        found = lexicon.cue(f"mood.{name}", False).search(said)
        # Only as the main verb: in "I wrote a job that would retry" something was done.
        earlier = [token for token in piece if found and token.end <= piece[0].start + found.start()]
        if found and not any(token.verb == "past" for token in earlier):
            return mood
    return _tense(piece)


def _subject(piece: Tokens) -> Actor | None:
    verb = _first_verb(piece)
    forms = [token.form for token in piece[:verb]]
    if verb == len(piece) and "i" not in forms:
        return None
    if "i" in forms:
        return Actor.TEAM if "and" in forms[1:][-2:] else Actor.WRITER
    if "we" in forms or "us" in forms:
        return Actor.TEAM
    forms = [form for form in forms if not (_is(form, "joiners") or _is(form, "adverbs") or _is(form, "subordinators"))]
    if forms and _is(forms[0], "prepositions") and len(forms) > 2:
        forms = forms[1:]
    head = next(
        (forms[:at] for at, form in enumerate(forms) if at and _is(form, "prepositions") and form != "of"), forms
    )
    people = [actor for form in head[-3:] if (actor := _who(form))]
    if people and (_who(head[-1]) or "'s" in head or "of" in head or head[-1] == "together"):
        return people[-1]
    return Actor.THING if any(form.isalnum() for form in forms) else None


def _who(form: str) -> Actor | None:
    if form in lexicon.words("people.team"):
        return Actor.TEAM
    return Actor.OTHER if lexicon.cue("people.others", False).fullmatch(form) else None


def _actors(pieces: Sequence[Tokens]) -> list[Actor]:
    """A clause with no subject has that of the clause before it, or at the start of a sentence of the one after."""
    subjects = [_subject(piece) for piece in pieces]
    for index, (piece, following) in enumerate(pairwise(pieces)):
        # "My manager, who…, asked": the subject stands alone before its relative clause.
        if subjects[index] is None and following[0].form in ("who", "which") and _is(piece[0].form, "determiners"):
            subjects[index] = next(filter(None, (_who(token.form) for token in reversed(piece))), Actor.THING)
        if following[0].verb == "past" and piece[0].form in ("i", "we") and piece[-1].form.isalpha():
            subjects[index + 1] = Actor.THING  # see `_resumes`
    carried = next((subject for subject in subjects if subject), Actor.UNSAID)
    if pieces and subjects[0] is None and _tense(pieces[0]) and pieces[0][_first_verb(pieces[0])].verb != "aux":
        carried = Actor.UNSAID if carried is not Actor.TEAM else carried
    actors: list[Actor] = []
    before: Tokens = ()
    for subject, piece in zip(subjects, pieces, strict=True):
        actors.append(subject or carried)
        # In "a man who nodded and left", the man leaves too. A comma would have closed his clause.
        if piece[0].form == "who" and piece[-1].form != "," and len(actors) > 1 and before[-1].form != ",":
            carried = Actor.OTHER
        before = piece
        if subject and piece[0].form not in ("which", "who", "where") and not _is(piece[0].form, "subordinators"):
            carried = subject
    return actors


def _names_others(piece: Tokens) -> bool:
    return any(
        _who(token.form) and (after.verb or after.form == "'s" or any(near.form in ("by", "with") for near in before))
        for index, (token, after) in enumerate(pairwise([*piece, _Token("", 0, 0, "")]))
        for before in [piece[max(0, index - 4) : index]]
    )


def _acts(piece: Tokens) -> bool:
    verbs = [token for token in piece if token.verb]
    if not verbs or verbs[0].form in ("was", "were", "is", "are", "am", "'m", "'s", "'re"):
        return any(token.form in ("able", "responsible") for token in piece)
    main = next((token for token in verbs if token.verb != "aux"), None)
    if main and main.form == "went" and verbs[-1].verb == "base":  # "went on to build"
        return True
    return (
        verbs[0].form == "did"
        if main is None
        else english_stem(main.form) not in synonyms.stems_of("english.happenings")
    )


def _negated(piece: Tokens) -> bool:
    """Only up to the main verb and its object: "finished with no errors" is not a denial."""
    main = next((index for index, token in enumerate(piece) if token.verb not in ("", "aux")), min(len(piece), _REACH))
    return any(
        _is(token.form, "negations") and after.form not in ("only", "just")
        for token, after in pairwise([*piece[: main + 2], piece[-1]])
    )


def _kind(token: _Token) -> WordKind:
    return "verb" if token.verb else "modifier" if _ADJECTIVE.search(token.form) else "noun"


def _words(piece: Tokens) -> tuple[Word, ...]:
    return tuple(
        synonyms.word(token.form, Span(token.start, token.end), _kind(token))
        for token in piece
        if token.form[0].isalpha() and len(token.form) > 1 and token.verb != "aux"
        if not (_is(token.form, "stop") or _is_adverb(token.form) or _is(token.form, "negations"))
        if token.form not in lexicon.words("numbers.english_words")
    )
