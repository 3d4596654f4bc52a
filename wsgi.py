"""For any WSGI server: `gunicorn wsgi:app`, `flask --app wsgi run`, or just `python wsgi.py`."""

import sys

from app import create_app
from app.cli import main
from app.settings import CannotStart

FAILED_TO_BOOT = 3  # On this exit status gunicorn gives up; on others it tries for ever.

if __name__ == "__main__":
    main()
else:
    try:
        app = create_app()
    except CannotStart as reason:
        print(f"Error: {reason}", file=sys.stderr)
        sys.exit(FAILED_TO_BOOT)
