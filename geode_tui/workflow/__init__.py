"""Use cases: what the user does, for the shell and the screen alike."""
