"""Wheel of Fortune."""
