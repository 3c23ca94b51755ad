"""Support for screen readers. docs/screen-readers.md has the design."""
