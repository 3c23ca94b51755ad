"""The parts of the tour. Each starts and ends at Home, unless it says otherwise."""
