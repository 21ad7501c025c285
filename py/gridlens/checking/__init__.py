"""Checking a solution. Nothing here knows how a solution is run: callers do that, and send back an `Outcome`."""
