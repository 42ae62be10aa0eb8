"""How much of a past clause is new to its evidence.

A paraphrase brings new words all the time, but keeps some of the card's. So new words count for a clause being
invented, the card's own words count against, and only a clause that is nearly all new can block.
"""

from geode_tui.gates.facts.statement import Statement
from geode_tui.text.clauses import Clause, Word
from geode_tui.text.meanings import stems_of

_NEW = {"noun": 1.0, "verb": 0.5, "modifier": 0.25}
_SAME_WORD = -1.0
_SYNONYM = -0.5
_SIGNAL = 1.0
_BLOCKS_AT = 2.5
_DOUBTED_AT = 0.5
# Against a few words of evidence nearly every word of a paraphrase is new, so that proves nothing.
_FEWEST_PASSAGES = 5


def is_invented(statement: Statement, clause: Clause) -> bool:
    if not statement.is_comparable or len(statement.support.passages) < _FEWEST_PASSAGES:
        return False
    sentence = statement.sentence
    if sentence.find("stance.refused", clause.span) or not sentence.is_past_form(statement.whole):
        return False
    if not clause.acts and sentence.find("stance.verdict", clause.span) and not sentence.find("stance.cause"):
        return False
    if _has_new_party(statement, clause):
        return True
    if any(clause.span.overlaps(it.span) and not it.loose for it in sentence.quantities):
        return False
    own = novelty(statement, clause)
    index = statement.sentence.clauses.index(clause)
    neighbours = [it for it in statement.sentence.clauses[max(0, index - 1) : index + 2] if it is not clause]
    # 빗물에 부식되어 / 접촉 불량이 났습니다: one invention may run over two clauses.
    carried = max((novelty(statement, it) for it in neighbours if it.happened), default=0.0)
    is_deed = clause.acts and clause.is_writers and any(word.kind == "verb" for word in statement.new_words(clause))
    if _is_new_outcome(statement, clause) or (is_deed and own >= _BLOCKS_AT - 0.5):
        return True
    return own >= _BLOCKS_AT or (own >= _BLOCKS_AT - 1 and own + carried >= _BLOCKS_AT + 1)


def _has_new_party(statement: Statement, clause: Clause) -> bool:
    """An authority or institution that no card mentions did something, or was made to."""
    parties = [
        word for word in clause.words if word.stem in stems_of("people.outsiders") and word not in statement.support
    ]
    new = statement.new_words(clause)
    return (
        any(word not in statement.given for word in parties)
        and any(word.kind == "verb" for word in new)
        and len(new) >= 2
    )


def _is_new_outcome(statement: Statement, clause: Clause) -> bool:
    """Something rose or fell that the card never speaks of, except perhaps as a reason against an option."""
    sentence = statement.sentence
    moved = sentence.find("stance.moved", clause.span)
    nouns = [word for word in clause.concrete if word.kind == "noun"]
    if not moved or not nouns or any(clause.span.overlaps(it.span) for it in sentence.quantities):
        return False
    told = [passage.sentence.vocabulary for passage in statement.support.passages if passage.field != "alternatives"]
    return len(nouns) >= 2 and not any(vocabulary.shared(nouns) for vocabulary in told)


def is_doubtful(statement: Statement, clause: Clause) -> bool:
    return bool(statement.new_words(clause)) and novelty(statement, clause) >= _DOUBTED_AT


def novelty(statement: Statement, clause: Clause) -> float:
    sentence = statement.sentence
    new = {word.stem: word for word in statement.new_words(clause)}.values()
    known = {word.stem: word for word in statement.known_words(clause.span)}.values()
    score = sum(_weight(word) for word in new)
    score += sum(_SAME_WORD if statement.support.vocabulary.has_stem(word) else _SYNONYM for word in known)
    score += _SAME_WORD * sum(clause.span.overlaps(it.span) and not it.loose for it in sentence.quantities)
    # An outcome, a cause or "also" announces a fact, where other clauses only colour one.
    announces = any(sentence.find(f"stance.{cue}", clause.span) for cue in ("moved", "cause", "addition"))
    return score + (_SIGNAL if announces and any(word.kind == "noun" for word in new) else 0)


def _weight(word: Word) -> float:
    """One-syllable Korean nouns are the stuff of idiom: 물, 독, 못."""
    return _NEW[word.kind] / (2 if len(word.stem) == 1 and word.kind == "noun" else 1)
