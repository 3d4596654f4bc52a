"""For the admin: the password page, the overview, the health check and backups."""
