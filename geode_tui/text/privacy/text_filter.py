"""Taking out of a text all that the privacy rules cover, and putting the user's own details back."""

import re
from collections.abc import Iterable

from geode_tui.model.base import clean
from geode_tui.model.finding import Span
from geode_tui.model.profile import Profile
from geode_tui.text.privacy.api_key import without_key
from geode_tui.text.privacy.private_tags import without_private
from geode_tui.text.privacy.private_terms import find_terms, generalise
from geode_tui.text.privacy.purged_terms import terms_for
from geode_tui.text.privacy.sensitive import Kind, drop_sensitive
from geode_tui.text.substitution import with_ending

PRIVATE = "[private]"
_MARK = re.compile(r"\[(?:name|(?:school|contact) \d+)\]")


class TextFilter:
    def __init__(self, profile: Profile, more_schools: Iterable[str] = ()) -> None:
        self._profile = profile
        schools = dict.fromkeys([*profile.schools, *more_schools])
        own = {"[name]": profile.name}
        own |= {f"[school {number}]": school for number, school in enumerate(schools, 1)}
        own |= {f"[contact {number}]": contact for number, contact in enumerate(profile.contacts, 1)}
        self._own = {mark: text.strip() for mark, text in own.items() if len(text.strip()) > 1}

    def text(self, text: str) -> str:
        """Without `<private>` text, contacts, credentials, ID numbers, internal or signed URLs, and private terms.

        Give it the whole text, and cut or split the result.
        """
        text = without_key(without_private(clean(text)))
        for mark, own in self._own.items():
            text = text.replace(own, mark) if mark.startswith("[contact") else text
        # Patterns first: a term inside an address would otherwise hide the address from them.
        text = drop_sensitive(text, frozenset(Kind))
        wordings = terms_for(text, self._profile)
        marks = {own: mark for mark, own in self._own.items()}
        found = {mention.term for mention in find_terms(text, wordings, inside_words=True)}
        safe = {term: "" if self._gives_away(wordings[term]) else wordings[term] for term in found}
        return generalise(text, marks | safe, PRIVATE)

    def restore(self, text: str) -> str:
        """A model's text with the user's own name, schools and contacts back in place of their marks."""
        for mark in reversed(list(_MARK.finditer(text))):
            if own := self._own.get(mark[0]):
                span, wording = with_ending(text, Span(*mark.span()), own)
                text = text[: span.start] + wording + text[span.end :]
        return text

    def _gives_away(self, wording: str) -> bool:
        return bool(find_terms(wording, [*self._own.values(), *terms_for(wording, self._profile)], inside_words=True))
