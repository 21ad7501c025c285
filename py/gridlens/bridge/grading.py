"""Requests for grading."""

REQUESTS = ()
