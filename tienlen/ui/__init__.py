"""The window: scenes, widgets, sprites, sound and words. The only package that imports pygame."""
