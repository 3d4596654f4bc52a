"""Letters, masked phrases, the guessing engine and word lists. No Flask."""
