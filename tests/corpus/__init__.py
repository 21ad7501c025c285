"""Right and wrong solutions, with what each deserves. `npm test` puts every one before the judge."""

from tests.corpus import classroom, rectangles
from tests.corpus.solution import RIGHT

__all__ = ["RIGHT", "WRONG"]

WRONG = classroom.WRONG | rectangles.WRONG
assert len(WRONG) == len(classroom.WRONG) + len(rectangles.WRONG), "two solutions share a name"
