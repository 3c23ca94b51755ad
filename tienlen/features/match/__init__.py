"""A match: setting one up, playing it for the record, its results, and replays."""
