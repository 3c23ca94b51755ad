"""The network that values moves, and the inputs that it reads."""
