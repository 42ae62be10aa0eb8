"""One row as an application. A cell that cannot be read is kept among the extra columns, with a warning."""

import re
import unicodedata
from dataclasses import replace
from datetime import date
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.exchange.labels import header_key
from geode_tui.exchange.sheets import own_format
from geode_tui.exchange.sheets.columns import Field
from geode_tui.exchange.sheets.dates import Dates
from geode_tui.exchange.sheets.inference import split_title
from geode_tui.exchange.sheets.outcomes import furthest, meaning_of, stage_with_result
from geode_tui.exchange.sheets.sheet import Sheet
from geode_tui.exchange.sheets.stage_columns import dated_stage, with_named_stage
from geode_tui.exchange.sheets.table import Row, is_among, is_blank
from geode_tui.model.application import TERMS, UNKNOWN, Application, Contact, Step, TrackerRow
from geode_tui.strings import t
from geode_tui.text import lexicon
from geode_tui.text.privacy.sensitive import DROPPED, drop_sensitive
from geode_tui.text.tracker.deadlines import without_closing_hour
from geode_tui.text.tracker.status_words import StatusWord

_WEB_ADDRESS = re.compile(r"(?:https?://\S+|(?:[\w-]{1,63}\.){1,8}[a-z]{2,12}(?:[/?]\S*)?)", re.IGNORECASE)
_LINK_BESIDE = re.compile(r"(?<=\S)[ \n]{0,3}[-–:|(<]?[ \n]{0,3}(https?://[^\s()<>]+)[)>]?")
_REACH = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|https?://[^\s()<>]+|\+?\d[\d -]{7,18}\d")
_APPLIED_NOTE = re.compile(r"\bApplied:? (?:on )?(\d{4}-\d\d-\d\d)", re.IGNORECASE)


class RowReader:
    def __init__(self, sheet: Sheet, row: Row, dates: Dates) -> None:
        self._sheet = sheet
        self._row = row
        self._dates = dates
        self._own = sheet.source == "geode"
        self._used = set(sheet.fields.values())
        self.warnings: list[str] = []
        self.held_secrets = False
        self.unknown_status = ""

    def application(self) -> Application:
        applied = self._day("applied_at")
        fields = self._deadline(applied) | {"follow_up": self._day("follow_up")}
        word = self._status()
        # Only a row that shows no sign of having been sent counts as a draft.
        sent = applied or word.closing_reason == "no_response" or self._sheet.source == "linkedin"
        status = word.status or ("applied" if sent else "draft")
        steps = [] if self._own else self._dated_stages(applied)
        if word.step:
            steps = with_named_stage(steps, Step(name=word.step, status=status))
        fields |= {name: self._without_secrets(self._cell(name)) for name in TERMS}
        if not self._own:
            steps, fields["contacts"] = self._with_interview_notes(steps, status), self._contacts()
        company, position = self._name("company"), self._name("position")
        if "position" not in self._sheet.fields:
            company, position = split_title(company)
        row = TrackerRow(
            company=company,
            position=position or UNKNOWN,
            status=status,
            applied_at=applied.isoformat() if applied else "",
            url=self._url(),
            notes=self._without_secrets(self._cell("notes")),
        )
        if "position" in self._sheet.fields and not self._name("position"):
            self.warnings.append(t("sheets.no_position"))
        if 0 < len(self._sheet.header.cells) < len(self._row.cells):
            self.warnings.append(t("sheets.too_wide"))
        application = Application(row=row, steps=steps, closing_reason=word.closing_reason, **fields)
        if self._own:
            application = own_format.restored(application, self._sheet, self._row, self._used, self.warnings)
        return application.changed(extra=self._extra())

    def _cell(self, name: Field) -> str:
        text = self._sheet.cell(self._row, name)
        return text if self._own else "" if is_blank(text) else unicodedata.normalize("NFC", text).strip()

    def _name(self, name: Field) -> str:
        text = self._cell(name) if self._own else _LINK_BESIDE.sub("", self._cell(name))
        return " ".join(unicodedata.normalize("NFC", text).split())

    def _keep_aside(self, name: Field, warning: str) -> None:
        self._used.discard(self._sheet.fields.get(name, -1))
        self.warnings.append(warning)

    def _day(self, name: Field) -> date | None:
        text = self._cell(name)
        if name == "applied_at" and not text and (noted := _APPLIED_NOTE.search(self._cell("notes"))):
            text = noted[1]
        try:
            return self._dates.day(text) if text.strip() else None
        except GeodeError as error:
            self._keep_aside(name, t("sheets.kept_aside", reason=error))
            return None

    def _deadline(self, applied: date | None) -> dict[str, Any]:
        try:
            return self._dates.deadline(self._cell("deadline"), applied).fields()
        except GeodeError as error:
            self._keep_aside("deadline", t("sheets.kept_aside", reason=error))
            return {}

    def _dated_stages(self, applied: date | None) -> list[Step]:
        """Their cells stay among the extra columns too, since one may also say where."""
        steps = []
        for column, text in enumerate(self._row.cells):
            if column not in self._used and (stage := dated_stage(self._sheet.names[column], text)):
                try:
                    when = self._dates.deadline(without_closing_hour(text), applied)
                    steps += [stage.changed(at=when.at, hour_known=when.hour_known)] if when.at else []
                except GeodeError as error:
                    self.warnings.append(t("sheets.kept_aside", reason=error))
        return steps

    def _status(self) -> StatusWord:
        renamed = {header_key(word) or word: meant for word, meant in self._sheet.choices.statuses.items()}
        written = self._cell("status"), self._cell("result")
        stage, result = (renamed.get(header_key(text) or text) or text for text in written)
        if self._own:
            return StatusWord(None) if own_format.is_verbatim(stage) else self._written_status(stage, result)
        others = [(self._sheet.names[at], text) for at, text in enumerate(self._row.cells) if at not in self._used]
        word = furthest(self._written_status(stage, result), others)
        is_open = word.status not in ("rejected", "offer") and not word.closing_reason
        if is_open and self._sheet.fields["company"] in self._row.struck:
            self.warnings.append(t("sheets.struck"))
            return replace(word, closing_reason="withdrawn")
        return word

    def _written_status(self, stage: str, result: str) -> StatusWord:
        if not stage and not result:
            return StatusWord(None)
        if result and (outcome := stage_with_result(stage, result)):
            return outcome
        word = meaning_of(stage or result)
        if word is None:
            self.unknown_status = stage or result
            self._keep_aside("status", t("sheets.unknown_status", word=f"{stage} {result}".strip()[:60]))
        if result and (stage or word is None):
            self._used.discard(self._sheet.fields["result"])
        return word or StatusWord(None)

    def _contacts(self) -> list[Contact]:
        name, role, reach, referrer = (
            self._without_secrets(self._cell(field))
            for field in ("contacts", "contact_role", "contact_reach", "referrer")
        )
        if not reach and (address := _REACH.search(name)):
            name, reach = name.replace(address[0], "").strip(" ,/-()<>\n"), address[0]
        referred = referrer == name or is_among(referrer, "yes")
        contacts = []
        if name or role or reach:
            contacts.append(
                Contact(name=name or reach or role, role=role, reach=reach, referral=bool(name and referred))
            )
        if is_among(referrer, "no") or (referred and not name):
            self._used.discard(self._sheet.fields.get("referrer", -1))
        elif referrer and not referred:
            contacts.append(Contact(name=referrer, referral=True))
        return contacts

    def _with_interview_notes(self, steps: list[Step], status: str) -> list[Step]:
        """They go to the last interview. With no sign of one, they stay among the extra columns."""
        notes = self._without_secrets(self._cell("interview_notes"))
        last = next((step for step in reversed(steps) if step.status == "interview"), None)
        if last:
            return [step.changed(notes=notes) if step is last else step for step in steps]
        if notes and status in ("interview", "offer"):
            return [*steps, Step(name=t("sheets.interview"), status="interview", notes=notes)]
        self._used.discard(self._sheet.fields.get("interview_notes", -1))
        return steps

    def _url(self) -> str:
        text, links = self._cell("url"), self._row.links
        columns = [self._sheet.fields[name] for name in ("url", "position", "company") if name in self._sheet.fields]
        beside = _LINK_BESIDE.search(self._cell("position")) or _LINK_BESIDE.search(self._cell("company"))
        linked = next((links[column] for column in columns if column in links), "")
        linked = linked or (beside[1] if beside and not self._own else "")
        if _WEB_ADDRESS.fullmatch(text) or not linked:
            if text and not self._own and not _WEB_ADDRESS.fullmatch(text):
                self.warnings.append(t("sheets.odd_link", text=text[:60]))
            return text
        if text and columns[0] not in links:
            self._used.discard(columns[0])
        return linked

    def _extra(self) -> dict[str, str]:
        extra = {}
        for column, text in enumerate(self._row.cells):
            if column not in self._used and text.strip():
                name = own_format.extra_name(self._sheet.names[column]) if self._own else self._sheet.names[column]
                link = self._row.links.get(column, text)
                is_password = any(word in lexicon.words("columns.cells.passwords") for word in name.lower().split())
                extra[name] = self._without_secrets(text if link == text else f"{text} ({link})", whole=is_password)
        return extra

    def _without_secrets(self, text: str, *, whole: bool = False) -> str:
        """What Geode exported was in a vault already, and comes back whole."""
        safe = text if self._own else DROPPED if whole else drop_sensitive(text)
        self.held_secrets |= safe != text
        return text if self._sheet.choices.keep_secrets else safe
