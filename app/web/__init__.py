"""What every page shares: cookies, the play loop, forms, headers and error pages."""
