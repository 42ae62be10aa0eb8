"""History, the trash, backups and purging."""
