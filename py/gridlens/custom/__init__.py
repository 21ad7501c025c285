"""A problem that the user brings, as a plain folder or an ICPC package. docs/own-problems.md describes it for users.

Like the judge, this does no I/O: it is given the files, and yields `Orders` to have its programs run.
"""

from gridlens.custom.files import LARGEST_FILE, MOST_FILES, File, files_of_zip, is_searched
from gridlens.custom.problem import Contents, OwnProblem

__all__ = ["LARGEST_FILE", "MOST_FILES", "Contents", "File", "OwnProblem", "files_of_zip", "is_searched"]
