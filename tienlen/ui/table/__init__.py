"""The parts of the card table: what it shows, where, and how it moves."""
