"""The frame around the panes: keys, the command line and the state that they share."""
