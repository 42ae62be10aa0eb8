"""Reading text: sentences, clauses, quantities, evidence notes and counting."""
