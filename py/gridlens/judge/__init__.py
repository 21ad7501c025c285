"""Tests, verdicts and shrinking. Nothing here runs a program: it yields `Orders` for the command or the page."""
