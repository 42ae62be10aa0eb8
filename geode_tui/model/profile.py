"""Who the user is: `career.toml`, which the GEODE agent shares, and the private profile."""

from collections.abc import Sequence
from typing import Self

from pydantic import PositiveInt

from geode_tui.model.base import Confirmation, Record, Text, TextList, content_hash


class Identity(Record):
    title: Text = ""
    experience: Text = ""
    years_experience: Text = ""
    """The GEODE agent's newer template has this in place of `experience`."""
    skills: TextList = []


class Goals(Record):
    seeking: Text = ""
    target_companies: TextList = []
    preferred_location: Text = ""


class Career(Record):
    identity: Identity = Identity.model_construct()
    goals: Goals = Goals.model_construct()

    def summary(self, skills: str = "skills", seeking: str = "seeking") -> str:
        """`Title (experience), skills: A/B, seeking: …`, without the parts that are empty."""
        years = self.identity.years_experience
        experience = self.identity.experience or (f"{years} years" if years not in ("", "0") else "")
        parts = [
            " ".join(filter(None, [self.identity.title, experience and f"({experience})"])),
            self.identity.skills and f"{skills}: {'/'.join(self.identity.skills)}",
            self.goals.seeking and f"{seeking}: {self.goals.seeking}",
        ]
        return " ".join(", ".join(str(part) for part in parts if part).split())


class PrivateTerm(Record):
    term: Text
    generalisation: Text = ""


class PurgedTerm(Record):
    """A private term that the vault no longer holds."""

    hash: str
    salt: str
    length: PositiveInt
    generalisation: Text = ""


Rule = tuple[str, str | PrivateTerm | PurgedTerm]
"""A privacy rule, after the name of the profile's field that holds it."""


class Profile(Record):
    target_role: Text = ""
    career_stage: Text = ""
    why_this_field: Text = ""
    narrative: Text = ""
    """The central narrative, which stays while stories are chosen anew for each employer."""
    values: TextList = []
    """Declared values. One becomes evidence only as a confirmed `Value` card."""
    writing_samples: TextList = []
    banned_expressions: TextList = []
    private_terms: list[PrivateTerm] = []
    purged_terms: list[PurgedTerm] = []
    name: Text = ""
    schools: TextList = []
    contacts: TextList = []
    confirmation: Confirmation | None = None

    def facts_hash(self) -> str:
        not_facts = {"confirmation", "writing_samples", "banned_expressions", "private_terms", "purged_terms"}
        return content_hash(self, without=not_facts)

    @property
    def confirmed(self) -> bool:
        return self.confirmation is not None and self.confirmation.hash == self.facts_hash()

    def rules_beyond(self, other: "Profile") -> list[Rule]:
        """The privacy rules on something that `other` has no rule on."""
        covered = other._rules()
        return [rule for subject, rule in self._rules().items() if subject not in covered]

    def with_rules(self, rules: Sequence[Rule]) -> Self:
        profile = self
        for field, rule in rules:
            if field != "name":
                profile = profile.changed(**{field: [*getattr(profile, field), rule]})
            elif profile.name:
                profile = profile.changed(private_terms=[*profile.private_terms, {"term": rule}])
            else:
                profile = profile.changed(name=rule)
        return profile

    def with_edits(self, opened: "Profile", edited: "Profile") -> Self:
        """With what a form changed between `opened` and `edited`. An entry that was added meanwhile stays."""
        fields = {}
        for name, value in edited:
            if value != (before := getattr(opened, name)):
                added = [it for it in getattr(self, name) if it not in before + value] if type(value) is list else None
                fields[name] = value + added if added else value
        return self.changed(**fields)

    def _rules(self) -> dict[str, Rule]:
        rules: list[tuple[str, Rule]] = [(self.name, ("name", self.name))]
        rules += [(text, (field, text)) for field in ("schools", "contacts") for text in getattr(self, field)]
        rules += [(rule.term, ("private_terms", rule)) for rule in self.private_terms]
        rules += [(rule.hash, ("purged_terms", rule)) for rule in self.purged_terms]
        return {"".join(subject.casefold().split()): rule for subject, rule in rules if subject.strip()}
