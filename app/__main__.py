"""`python -m recess`."""

from .cli import main

main(prog_name="recess")
