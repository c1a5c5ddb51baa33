"""Steps and fixtures that more than one test file uses."""
