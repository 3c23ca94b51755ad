"""Support for screen readers. docs/access.md has the design."""
