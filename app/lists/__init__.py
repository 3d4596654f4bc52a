"""A teacher's own word lists: paste, check, share."""
