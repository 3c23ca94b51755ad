"""The journey: eight stops, each with goals to meet."""
