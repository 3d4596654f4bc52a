"""Rooms: a class plays together, on a projector and phones."""
