"""The parts of a parsed resume that tests compare."""


def titles(resume):
    return [story.title for story in resume.stories]


def jobs(resume):
    return [(card.name, card.organisation) for card in resume.background if card.kind == "employment"]
