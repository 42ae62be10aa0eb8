"""The assistant on screen: chat, the interview, and writing."""
