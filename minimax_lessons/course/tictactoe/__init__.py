"""The checks of tic-tac-toe functions, and of a whole player."""
