"""Training the tagger that reads resumes."""
