"""No identifying number, credential, internal address or private term leaves with the answer."""

import re
from collections.abc import Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.text.draft.layout import kind_at
from geode_tui.text.privacy.private_terms import find_terms
from geode_tui.text.privacy.sensitive import Kind, Sensitive, find_sensitive
from geode_tui.text.substitution import substitution


def check_privacy(draft: ParsedDraft) -> Iterator[Finding]:
    case = draft.case
    for item in find_sensitive(draft.text):
        is_own = _is_own_contact(case, item)
        if not is_own or kind_at(case.draft, item.span.start) not in ("head", "sign_off", "name"):
            fix = t("structure.own_contact_fix") if is_own else t("structure.sensitive_fix")
            yield RULES["sensitive"].finding(item.span, t(f"structure.sensitive.{item.kind}"), fix)
    for mention in find_terms(draft.text, {*case.private_terms, *case.generalisations}, inside_words=True):
        span, replacement, fix = mention.span, None, t("structure.private_term_fix")
        if wording := case.generalisations.get(mention.term):
            span, replacement = substitution(draft.text, span, wording)
            fix = t("structure.generalise_fix", wording=wording)
        message = t("structure.private_term", term=mention.term)
        yield RULES["private_term"].finding(span, message, fix, replacement=replacement, subject=mention.term)


def _is_own_contact(case: Case, item: Sensitive) -> bool:
    if item.kind not in (Kind.EMAIL, Kind.PHONE):
        return False
    own = {
        _comparable(found.kind, found.span.of(contact))
        for contact in case.applicant.contacts
        for found in find_sensitive(contact)
    }
    own |= {_comparable(item.kind, contact) for contact in case.applicant.contacts}
    return _comparable(item.kind, item.span.of(case.draft)) in own


def _comparable(kind: Kind, contact: str) -> str:
    """The last nine digits of a phone number are the same with and without its country code."""
    return re.sub(r"\D", "", contact)[-9:] if kind is Kind.PHONE else contact.strip().casefold()
