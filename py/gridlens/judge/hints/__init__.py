"""Causes of failure that any problem can have."""
