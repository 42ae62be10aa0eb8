"""Claude: it interviews, drafts and reviews, and decides nothing."""
