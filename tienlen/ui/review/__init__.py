"""The parts of Review: its table, its graph and the coach's panel."""
