"""Telling a post's name from its employer's and its place, which resumes write in any order."""

import re
from dataclasses import dataclass, field

from geode_tui.exchange.readers.names import label_field
from geode_tui.exchange.resume_reading.cues import find, has, is_region, is_role
from geode_tui.text.tokens import has_hangul

SEPARATOR = re.compile(
    r"((?:, ?(?! ?(?:Inc|Ltd|LLC)\b)| ?[–—] ?| [-/:] |: "
    r"|(?<=[가-힣])/ ?(?=[가-힣])| -(?=[A-Z])| (?:at|AT) |(?<!\d) ?@ ?)(?![^()]*\)))"
)
EDGES = " ,/·:;–—-~"
_DOER = re.compile(r"[a-z]{2}(?:er|or|ist|ant|ian)$", re.IGNORECASE)
_GRADE = re.compile(r"(?: I{1,3}\b)?")


@dataclass
class Post:
    role: str = ""
    names: list[str] = field(default_factory=list)
    """The employer's first, then a team's or whatever else stood there."""
    places: list[str] = field(default_factory=list)


def names_role(cells: list[str]) -> bool:
    return any(is_role(piece) for cell in cells for piece in pieces_of(cell))


def read_post(cells: list[str], role: str = "") -> Post:
    """`role` is the post's name, if a label has given it."""
    post = Post(role)
    for cell in cells:
        pieces = pieces_of(cell)
        for index, piece in enumerate(pieces):
            if not post.role and is_role(piece):
                has_employer = len(cells) == len(pieces) == 1 or (not post.names and has("organisation", piece))
                *names, post.role = _split_korean(piece) if has_employer and has_hangul(piece) else [piece]
                post.names += filter(None, names)
            elif index and post.names and any(map(is_region, pieces[index : index + 2])):
                post.places.append(piece)
            elif not label_field(piece) or len(piece.split()) > 2:
                post.names.append(piece)
    if not post.role and len(post.names) > 1 and "@" in cells[0]:
        post.role = post.names.pop(0)
    elif not post.role:
        _guess_role(post)
    if post.role and len(post.names) > 1 and not has("organisation", post.names[0]):
        # A department may stand before its institution.
        post.names.sort(key=lambda name: has("department", name) - (has("education", name) and not has_hangul(name)))
        post.names.sort(key=is_role)  # A second post is no employer.
    return post


def post_title(employer: str, role: str) -> str:
    if has_hangul(employer + role):
        return f"{employer} {role}".strip()
    return ", ".join(filter(None, (role, employer)))


def role_in(words: str) -> str:
    """The post at the end of a few words from a sentence, if they end in one."""
    if not is_role(words):
        return ""
    return _split_korean(re.sub(r".*[로서] ", "", words))[-1] if has_hangul(words) else words


def pieces_of(cell: str) -> list[str]:
    """Two posts in a row stay together: `Software Engineer, Intern`."""
    first, *rest = [cell] if has("other_person", cell) else SEPARATOR.split(cell)
    pieces = [first]
    for separator, piece in zip(rest[::2], rest[1::2], strict=True):
        if is_role(pieces[-1]) and is_role(piece):
            pieces[-1] += separator + piece
        else:
            pieces.append(piece)
    return [name for piece in pieces if (name := piece.strip(EDGES))]


def _split_korean(text: str) -> list[str]:
    """Korean runs the employer, the team and the post together: `(주)모아페이 정산팀 백엔드 인턴`."""
    words = text.split()
    start = next((index for index, word in enumerate(words) if has("role", word)), 0)
    while start and (found := find("field", words[start - 1])) and found.start() == 0:
        start -= 1
    team = start - (start > 1 and has("department", words[start - 1]))
    return [" ".join(part) for part in (words[:team], words[team:start], words[start:])]


def _guess_role(post: Post) -> None:
    """`Stocker, Elm Foods` has no listed word for a post, and `Site Engineer II Elm Corp` no separator."""
    first = post.names[0] if post.names else ""
    if len(post.names) > 1:
        named = [name for name in post.names if has("role", name) and not has("organisation", name)]
        if named and len(named[0].split()) <= 5 and not has_hangul(named[0]):
            post.role = post.names.pop(post.names.index(named[0]))
        elif not has("organisation", first) and (has("organisation", post.names[1]) or _DOER.search(first)):
            post.role = post.names.pop(0)
        elif post.names[1].istitle() and _DOER.search(post.names[1]) and not has("organisation", post.names[1]):
            post.role = post.names.pop(1)
    elif not has_hangul(first) and (found := find("role", first)) and (grade := _GRADE.match(first, found.end())):
        employer = first[grade.end() :].strip()
        if " " in employer:
            post.role, post.names = first[: grade.end()], [employer]
