"""The engine and the coach report data; these modules put it into words, in the language in force."""
