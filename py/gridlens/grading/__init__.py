"""From a class's files to its marks, in the same way for the page and the command."""
