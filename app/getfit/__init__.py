"""GetFit."""
