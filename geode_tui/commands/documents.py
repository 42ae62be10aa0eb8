"""`import`: cards from a resume or an old essay."""

from geode_tui.commands.cards import KEEP_SECRETS, card_json
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.exchange.blocks import as_text
from geode_tui.exchange.readers import read_document
from geode_tui.model.cards import Card, Story
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.cards.card_text import card_kind


@command(
    "imports.help",
    Arg("file"),
    Arg("--text", flag=True),
    Arg("--samples", flag=True),
    Arg("--assistant", flag=True),
    KEEP_SECRETS,
)
def import_document(run: Run, file: str, text: bool, samples: bool, assistant: bool, keep_secrets: bool) -> Reply:
    document = read_document(file, run.step)
    if text:
        read = document.plain.strip() or as_text(document.blocks)
        return Reply(read, {"text": read}, warnings=document.warnings)
    from geode_tui.exchange import resume_import

    proposal = resume_import.propose(run.vault, document)
    if not keep_secrets:
        proposal = resume_import.settle_secrets(proposal, run.ask)
    if assistant:
        from geode_tui.assistant.import_cards import improve
        from geode_tui.commands.channel import channel_of

        proposal = improve(channel_of(run), proposal)
    run.stop_if_cancelled()
    added = resume_import.keep_cards(run.vault, ((card, None) for card in (*proposal.stories, *proposal.background)))
    lines = [_describe(card) for card in added]
    if proposal.left_over:
        lines += [t("imports.left_over"), *(f"      {clipped(line, 160)}" for line in proposal.left_over)]
    lines += [t("imports.added", count=len(added))] if added else [] if proposal.known else [t("imports.nothing")]
    lines += [t("imports.known", ids=", ".join(proposal.known))] if proposal.known else []
    if proposal.samples:
        if samples:
            resume_import.keep_samples(run.vault, proposal.samples)
        lines.append(t("imports.samples_added" if samples else "imports.samples_hint", count=len(proposal.samples)))
    data = {
        "cards": [card_json(card) for card in added if isinstance(card, Story)],
        "background": [card_json(card) for card in added if not isinstance(card, Story)],
        "left_over": proposal.left_over,
        "known": proposal.known,
        "samples_added": len(proposal.samples) if samples else 0,
    }
    return Reply("\n".join(lines), data, warnings=proposal.warnings)


def _describe(card: Card) -> str:
    if isinstance(card, Story):
        return f"{card.id}  {clipped(card.title)}\n      < {clipped(card.origin, 160)}"
    return f"{card.id}  {card_kind(card)}: {clipped(card.passages()[0][1], 100)}"
