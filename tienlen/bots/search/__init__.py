"""Master's search: guessed worlds, rollouts and exact endgames."""
