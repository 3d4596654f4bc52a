#!/bin/sh
# On a Mac, double-click this file to start Recess.

for python in "$(command -v python3)" /usr/local/bin/python3 /opt/homebrew/bin/python3 \
  /Library/Frameworks/Python.framework/Versions/3.*/bin/python3; do
  # Apple's own is too old, and asking it would offer to install the developer tools.
  [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$(dirname "$0")/run.py" serve --open "$@"
  fi
done
echo "Recess needs Python 3.11 or newer. Get it from https://www.python.org/downloads/"
echo "and then double-click this file again."
exit 1
