"""From tallies to one person's days, or to a question. Start at `settle.py`."""
