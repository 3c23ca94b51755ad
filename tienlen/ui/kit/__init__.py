"""Drawing and input, with nothing in it about this game: canvas, text, controls and widgets."""
