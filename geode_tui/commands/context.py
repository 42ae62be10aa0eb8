"""`context`: what the assistant knows."""

from dataclasses import asdict

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import Reply, Run, command
from geode_tui.context.layers import Context, IdentityLayer, selected_application
from geode_tui.context.runs import LayerChange, changes_since_last_run
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped


@command("context.help.layers")
def layers(run: Run) -> Reply:
    found = Context(run.vault, selected_application(run.vault), run.usage).layers()
    data = [
        {"layer": layer.KEY, "name": layer.NAME, "summary": layer.summary, "detail": layer.detail} for layer in found
    ]
    text = columns([[layer.title, layer.summary] for layer in found])
    return Reply(text, data, warnings=[str(layer.problem) for layer in found if layer.problem])


@command("context.help.career")
def career(run: Run) -> Reply:
    file = run.vault.career
    found = file.load()
    data = found.model_dump() | {"summary": found.summary(), "path": str(file.path)}
    return Reply(IdentityLayer(Context(run.vault)).detail, data)


@command("context.help.profile")
def profile(run: Run) -> Reply:
    found = run.vault.profile.load()
    data = found.model_dump(mode="json", exclude={"confirmation", "purged_terms"})
    shown = data | {"private_terms": [f"{rule.term} → {rule.generalisation or '…'}" for rule in found.private_terms]}
    lines = [
        f"{t(f'context.field.{key}')}: {value if isinstance(value, str) else '; '.join(map(clipped, value))}"
        for key, value in shown.items()
        if value
    ]
    state = t("context.profile.confirmed" if found.confirmed else "context.profile.unconfirmed")
    return Reply(
        "\n".join([*lines, state]) if lines else t("context.profile.none"), data | {"confirmed": found.confirmed}
    )


@command("context.help.diff")
def diff(run: Run) -> Reply:
    since, changes = changes_since_last_run(run.vault)
    data = {"since": since and since.isoformat(), "changes": [asdict(change) for change in changes]}
    if since is None:
        return Reply(t("context.diff.no_run"), data)
    heading = t("context.diff.since" if changes else "context.diff.same", at=f"{since.astimezone():%Y-%m-%d %H:%M}")
    companies = {application.id: application.company for application in run.vault.applications.all()}
    return Reply(f"{heading}\n{columns([_row(change, companies) for change in changes])}".rstrip(), data)


def _row(change: LayerChange, companies: dict[str, str]) -> list[str]:
    owner, _, part = change.subject.partition("/")
    subject = f"{owner} {companies.get(owner, '')} {t('context.diff.answers') if part else ''}"
    states = [_state(state) for state in dict.fromkeys([change.before, change.after]) if state]
    return [t(f"context.title.{change.layer}"), t(f"context.diff.{change.kind}"), subject, " → ".join(states)]


def _state(state: str) -> str:
    return t(f"context.diff.{state}") if state in ("confirmed", "unconfirmed", "broken") else state
