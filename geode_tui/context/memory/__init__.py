"""Local memory: `store` adds and forgets, `search` finds, `requests` hears "remember this", `recall` briefs."""
