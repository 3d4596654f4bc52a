"""What each release stored, which every later release must open whole.

Each numbered folder has a backup (database and key) and the cookies and pages of the browsers that
were using it. When a format changes, add a folder with `python -m tests.stored.record NUMBER`.
Never record a released one again.
"""
