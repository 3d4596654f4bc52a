"""What is worked out from the answers: grids, mistakes, words that come back, and reports."""
