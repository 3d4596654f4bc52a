"""The rules of each kind of room: pure functions over frozen state. No Flask, no store."""
