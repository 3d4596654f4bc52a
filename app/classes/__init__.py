"""A class that lasts: set work for pupils without accounts, and results for their teacher."""
