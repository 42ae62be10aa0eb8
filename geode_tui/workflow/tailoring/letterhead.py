"""Who a resume or a letter is from, and the paper of its market."""

import re
from typing import Literal

from geode_tui.model.application import Application
from geode_tui.model.profile import Profile
from geode_tui.model.resume import Letterhead
from geode_tui.text import lexicon
from geode_tui.text.posting.sections import says
from geode_tui.text.privacy.private_tags import without_private
from geode_tui.vault.vault import Vault


def letterhead(vault: Vault, application: Application, language: Literal["ko", "en"]) -> Letterhead:
    """In blind hiring it names nobody."""
    profile = vault.profile.load()
    name, *contacts = (" ".join(without_private(text).split()) for text in (profile.name, *profile.contacts))
    posting = vault.posting(application.id).read()
    # The applicant's own address decides only where the posting does not say where the job is.
    place = posting if says("letter_paper", posting) or says("a4_paper", posting) else "\n".join(contacts)
    is_letter = language == "en" and says("letter_paper", place)
    paper = vault.resume_choices(application.id).load().paper or ("letter" if is_letter else "a4")
    head = Letterhead(language=language, paper=paper)
    return head if application.blind else head.changed(name=name, contacts=list(filter(None, contacts)))


def lacks_letterhead(profile: Profile, application: Application) -> bool:
    return not (application.blind or (profile.name and profile.contacts))


def file_name(vault: Vault, application: Application, kind: str, language: Literal["ko", "en"]) -> str:
    """For a `resume` or a `letter`. The employer sees it among other people's files."""
    name = letterhead(vault, application, language).name
    return f"{name} {wording(kind, language)} {application.company}"


def wording(key: str, language: str) -> str:
    """A word of the document itself, which follows the document's language and not the screen's."""
    return str(lexicon.entry(f"documents.{key}")[language])


def language_of(text: str) -> Literal["ko", "en"]:
    """Korean writing is full of English names, so a fifth of the words is enough."""
    return "ko" if 4 * len(re.findall("[가-힣]+", text)) > len(re.findall("[A-Za-z]+", text)) else "en"
