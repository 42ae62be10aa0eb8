"""Local memory: `keeping` adds and forgets, `search` finds, `requests` hears "remember this", `recall` briefs."""
