"""`recess serve`: an event loop for all that waits, in front of the Flask site."""
