"""The parts that the journey's screens share."""
