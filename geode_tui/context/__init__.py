"""What the assistant knows: the six layers, and memory."""
