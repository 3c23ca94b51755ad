"""The daily deal, its par and its calendar."""
