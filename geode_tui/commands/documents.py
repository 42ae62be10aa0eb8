"""`import`: cards from a resume or an old essay."""

from geode_tui.commands.cards import KEEP_SECRETS, card_json
from geode_tui.commands.plain import one_line
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.exchange.blocks import as_text
from geode_tui.exchange.readers import read_document
from geode_tui.strings import t


@command(
    "imports.help",
    Arg("file"),
    Arg("--text", flag=True),
    Arg("--samples", flag=True),
    Arg("--assistant", flag=True),
    KEEP_SECRETS,
)
def import_document(run: Run, file: str, text: bool, samples: bool, assistant: bool, keep_secrets: bool) -> Reply:
    if text:
        document = read_document(file, run.step)
        read = document.plain.strip() or as_text(document.blocks)
        return Reply(read, {"text": read}, warnings=document.warnings)
    from geode_tui.exchange import resume_import

    proposal = resume_import.propose(run.vault, file, run.step)
    if assistant:
        from geode_tui.assistant.import_cards import improve
        from geode_tui.commands.channel import channel_of

        proposal = improve(channel_of(run), proposal)
    warnings, safe = list(proposal.warnings), proposal.without_secrets()
    at_risk = safe.stories != proposal.stories or (samples and safe.samples != proposal.samples)
    if at_risk and not keep_secrets and (run.ask is None or run.ask(t("commands.drop_secrets"))):
        proposal = safe
        warnings.append(t("commands.secrets_dropped"))
    run.stop_if_cancelled()
    added = resume_import.keep_stories(run.vault, proposal.stories)
    lines = [f"{story.id}  {one_line(story.title)}\n      < {one_line(story.origin, 100)}" for story in added]
    lines += [t("imports.added", count=len(added))] if added else [] if proposal.known else [t("imports.nothing")]
    lines += [t("imports.known", ids=", ".join(proposal.known))] if proposal.known else []
    if proposal.samples:
        if samples:
            resume_import.keep_samples(run.vault, proposal.samples)
        lines.append(t("imports.samples_added" if samples else "imports.samples_hint", count=len(proposal.samples)))
    data = {
        "cards": [card_json(story) for story in added],
        "known": proposal.known,
        "samples_added": len(proposal.samples) if samples else 0,
    }
    return Reply("\n".join(lines), data, warnings=warnings)
