"""The recipes in docs/hosting.md, run for real, on Linux: `pytest tests/deploy`.

They need nginx, openssl, systemd-analyze, git, the `deploy` extra and a package index.
"""
