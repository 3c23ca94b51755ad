"""The club: its seasons, tables and final, the cups, and the cabinet of trophies."""
