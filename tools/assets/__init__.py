"""Builders for the files under assets/ and packaging/icons/."""
