"""What is kept in the state folder: the key and the SQLite database. No Flask."""
