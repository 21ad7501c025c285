"""Tests, verdicts and shrinking. Nothing here runs a program: it gives `Orders` to the command or the page."""
