"""The Lab, the race and the course, as screens."""
