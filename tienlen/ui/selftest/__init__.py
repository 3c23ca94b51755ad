"""Driving the real scenes with no player: for `--self-test`, the tests and the screenshots."""
