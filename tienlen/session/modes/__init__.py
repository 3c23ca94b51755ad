"""The ways to play for the record. Each module has one `Mode`, and the functions that open it."""
