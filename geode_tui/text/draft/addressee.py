"""The employer and the job that a text applies to, where it says so in one of the usual ways."""

import re
from collections.abc import Iterable

_NAME = r"(?P<name>[A-Z][\w&-]*(?: (?!Team|Hiring|Recruit)[A-Z][\w&-]*){0,3})"
_NO_NAME = re.compile(r"\b(?:hiring|recruit\w*|selection|search|talent|human|hr|us|the|our|you)\b", re.IGNORECASE)
_KOREAN_NAME = r"\b(?!귀사|회사|이곳|이번|해당)(?P<name>[가-힣A-Z]\w+?)(?<!직무|분야|부문|개발)"
_APPLYING = r"\b(?:appl(?:y|ying|ication)|interest(?:ed)?)\b"
_JOB = "(?:position|role|job|opening|internship)"
_EMPLOYER = [
    re.compile(form, re.MULTILINE)
    for form in (
        rf"{_APPLYING}[^.\n]{{0,80}}?\b{_JOB} (?:at|with) {_NAME}",
        rf"^(?:Dear|To|Hello|Hi) (?:the )?{_NAME} (?i:hiring|recruit\w+|team)\b",
        rf"\b(?:(?:to apply|am applying)\b[^.\n]{{0,80}}? at|apply(?:ing)? to|(?:like|love|hope) to join) {_NAME}",
        rf"^#* ?About {_NAME}:?$",
        rf"{_KOREAN_NAME}에 (?:지원(?:하|했|합|한)|입사(?:하[고면여]|해[서 ]|한다면))",
        rf"{_KOREAN_NAME}에서 [^.\n]{{0,60}}(?:일하고 싶|기여하[겠고])",
    )
]
_POSITION = re.compile(rf"{_APPLYING} (?:for|to|in) (?:the|your|a) (?P<name>[^.\n]{{3,60}}?) {_JOB}\b")
_POSITION_AFTER = re.compile(
    rf"{_APPLYING} (?:for|to|in) (?:the|a) {_JOB} (?:of|as an?) (?P<name>[^.,\n]{{3,60}}?)(?: at | with | in |[.,])"
)
_OCCUPATION = re.compile(
    r"\b(?:engineer|developer|programmer|designer|analyst|scientist|manager|intern|specialist|researcher|architect)\b"
    r"|개발|엔지니어|디자이너|기획|분석가|매니저|인턴|연구원|담당",
    re.IGNORECASE,
)
_LONGEST_TITLE = 60
_BRACKETED = re.compile(r"\[(?!신입|경력|인턴|채용|수시|상시|공채|정규|계약|\d)(?P<name>[^\]\n]{2,30})\] *")
_BEFORE_DETAILS = re.compile(r"\s[-–—·|•]\s.*")


def employer_in(texts: Iterable[str]) -> str:
    """By the first of `texts` that names one."""
    names = (found["name"] for text in texts for form in _EMPLOYER for found in form.finditer(text))
    return next((name for name in names if not _NO_NAME.search(name)), "")


def position_in(text: str) -> str:
    found = _POSITION_AFTER.search(text) or _POSITION.search(text)
    return found["name"] if found else ""


def position_of(posting: str) -> str:
    """A posting's first line, if that is short and names an occupation."""
    title = re.sub(r"^\[[^\]]*\] *|\s*(?:채용|모집)(?: ?공고)?$", "", _head(posting)[0])
    return title if len(title) <= _LONGEST_TITLE and _OCCUPATION.search(title) and not title.endswith(".") else ""


def employer_of(posting: str) -> str:
    """From its head: in brackets before the title, or opening the line below it, if the text has that name again."""
    title, below = _head(posting)
    if not position_of(posting):
        return ""
    if bracketed := _BRACKETED.match(title):
        return bracketed["name"]
    name = _BEFORE_DETAILS.sub("", below)
    return name if name != below and re.fullmatch(_NAME, name) and posting.count(name) > 1 else ""


def _head(posting: str) -> list[str]:
    lines = [line.strip("#* \r") for line in posting.split("\n") if line.strip()]
    return [*lines, "", ""][:2]
