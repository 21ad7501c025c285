"""Requests for fixing."""

REQUESTS = ()
