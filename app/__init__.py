"""Recess."""
