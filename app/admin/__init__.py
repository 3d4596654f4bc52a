"""For whoever hosts: the password page, the overview, the health check and backups."""
