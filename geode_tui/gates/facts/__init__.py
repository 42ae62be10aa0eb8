"""The gates that compare the facts in a draft with the facts on its cards."""
