"""A case, read once for all the gates."""

from functools import cached_property

from geode_tui.model.case import Case
from geode_tui.text import notes
from geode_tui.text.tokens import Tokeniser


class ParsedDraft:
    def __init__(self, case: Case, tokenise: Tokeniser) -> None:
        self.case = case
        self.tokenise = tokenise
        self.text = notes.mask_notes(case.draft)
        """The draft with its notes blanked out: offsets are the draft's own."""
        self.paragraphs = notes.paragraphs(case.draft)
        self.cards = case.cards()

    @cached_property
    def exported(self) -> str:
        return notes.strip_notes(self.case.draft)
