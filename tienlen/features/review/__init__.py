"""Past deals, and stepping through one with the coach."""
