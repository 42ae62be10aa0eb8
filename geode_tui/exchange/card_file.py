"""One card in a JSON or TOML file."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from geode_tui.errors import GeodeError
from geode_tui.exchange.user_files import read_user_text
from geode_tui.model.base import describe
from geode_tui.model.cards import Card
from geode_tui.strings import t
from geode_tui.vault import files

C = TypeVar("C", bound=Card)

_MAX_CARD_BYTES = 1_000_000
_ASSIGNED_BY_GEODE = ("id", "confirmed", "confirmation")


def read_card(name: str, kind: type[C]) -> tuple[C, str]:
    """The card, and the `application` that the file names, if any."""
    text, path = read_user_text(name, _MAX_CARD_BYTES), Path(name)
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
    data = files.parse_json(text, path) if is_json else files.parse_toml(text, path)
    if not isinstance(data, dict):
        raise GeodeError(t("files.not_one_card", path=name))
    try:
        card = kind.model_validate({key: value for key, value in data.items() if key not in _ASSIGNED_BY_GEODE})
    except ValidationError as error:
        raise GeodeError(t("files.bad_card", path=name, reason=describe(error))) from error
    return card, str(data.get("application", ""))
