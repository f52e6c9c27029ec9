import sys

from tosa_api.cli import program

sys.exit(program())
