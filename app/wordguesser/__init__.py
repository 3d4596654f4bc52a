"""WordGuesser."""
