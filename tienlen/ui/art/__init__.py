"""Vector art, drawn on demand at the size asked for. Callers cache the surfaces."""
