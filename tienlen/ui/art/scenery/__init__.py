"""The journey's places, drawn in flat shapes: one file a place."""
