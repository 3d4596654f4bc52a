"""Tic Tac Toe."""
