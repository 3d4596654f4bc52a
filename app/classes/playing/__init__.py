"""The pupils' side: signing in, doing the set work, and the stickers that it earns."""
