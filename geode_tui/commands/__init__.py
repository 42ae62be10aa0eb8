"""One command table, for the shell and the app's `geode>` line alike."""
