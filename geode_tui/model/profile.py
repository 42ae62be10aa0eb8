"""Who the user is: `career.toml`, which the GEODE agent shares, and the private profile."""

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

    def summary(self) -> str:
        """`Title (experience), skills: A/B, seeking: …`, without the parts that are empty."""
        years = self.identity.years_experience
        experience = self.identity.experience or (f"{years} years" if years not in ("", "0") else "")
        parts = [
            " ".join(filter(None, [self.identity.title, experience and f"({experience})"])),
            self.identity.skills and f"skills: {'/'.join(self.identity.skills)}",
            self.goals.seeking and f"seeking: {self.goals.seeking}",
        ]
        return " ".join(", ".join(str(part) for part in parts if part).split())


class PrivateTerm(Record):
    term: Text
    generalisation: Text = ""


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
    name: Text = ""
    schools: TextList = []
    contacts: TextList = []
    confirmation: Confirmation | None = None

    def facts_hash(self) -> str:
        return content_hash(self, without={"confirmation", "writing_samples", "banned_expressions", "private_terms"})

    @property
    def confirmed(self) -> bool:
        return self.confirmation is not None and self.confirmation.hash == self.facts_hash()
