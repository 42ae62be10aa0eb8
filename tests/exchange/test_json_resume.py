"""The export against the constraints of JSON Resume's schema, with no key that the schema does not name."""

import json

import pytest
from jsonschema import Draft7Validator

from geode_tui.model.cards import BACKGROUND_KINDS, Background, Story
from geode_tui.workflow.cards.card_edits import add_card
from geode_tui.workflow.tailoring.selection import choose
from scripts.sample_documents import fill

TEXT = {"type": "string"}
DATE = TEXT | {"pattern": r"^[12]\d{3}(-(0[1-9]|1[0-2])(-[0-3]\d)?)?$"}
PERIOD = {"startDate": DATE, "endDate": DATE}


def record(texts="", **others):
    return {"type": "object", "properties": dict.fromkeys(texts.split(), TEXT) | others, "additionalProperties": False}


def many(item=TEXT):
    return {"type": "array", "items": item}


SCHEMA = record(
    basics=record(
        "name phone",
        email=TEXT | {"pattern": r"^\S+@\S+$"},
        location=record("address"),
        profiles=many(record(url=TEXT | {"pattern": r"^[a-z]+:\S+$"})),
        military={},  # Geode's own. Version 1.0 allows more keys here, and none at the top.
    ),
    work=many(record("name position summary", highlights=many(), **PERIOD)),
    volunteer=many(record("organization position summary", highlights=many(), **PERIOD)),
    projects=many(record("name description entity", highlights=many(), keywords=many(), roles=many(), **PERIOD)),
    education=many(record("institution area score", **PERIOD)),
    skills=many(record("name level", keywords=many())),
    certificates=many(record("name issuer", date=DATE)),
    languages=many(record("language fluency")),
    awards=many(record("title awarder summary", date=DATE)),
)
PERIODS = ("2019.03 ~ 2020.09", "Mar 2021 – Present", "2022", "2023년 상반기", "21.03~21.08", "3 months", "May", "")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_kind_of_card_and_period_is_valid(geode, vault, language):
    application = fill(vault, language)
    for kind, period in zip(BACKGROUND_KINDS, PERIODS, strict=False):
        card = Background(kind=kind, name="Name", organisation="Place", period=period, detail="More")
        add_card(vault, card, confirm_via="app")
    for period in PERIODS:
        story = Story(title="Go study", employer="Robotics Club", my_role="Host", period=period, actions=["Taught Go"])
        choose(vault, application.id, add_card(vault, story, confirm_via="app").id, "pin")
    resume = json.loads(geode("resume", application.id, "--format", "json").text)
    assert [error.message for error in Draft7Validator(SCHEMA).iter_errors(resume)] == []
    assert set(resume) == set(SCHEMA["properties"])
