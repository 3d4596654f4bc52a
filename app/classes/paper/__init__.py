"""Tests on paper, and homework slips."""
