"""Causes of failure that any problem can have."""

from typing import NamedTuple


class Hint(NamedTuple):
    id: str
    """It is public, as `cause` in the command's JSON."""
    text: str
    """It is complete without the figure."""
    figure: object = None
    """Plain data for the page to draw."""
    step: str | None = None
    """The id of the lesson step that teaches it."""
