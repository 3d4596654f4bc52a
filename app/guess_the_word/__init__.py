"""Guess the Word."""
