"""Runs the `tosa-api` command for `python -m tosa_api`."""

import sys

from tosa_api.cli import program

sys.exit(program())
