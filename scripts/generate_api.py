"""Generate tosa_api/_generated/ from api_spec.yaml and hta_spec.yaml."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from codegen import hta, output
from codegen.load import load_spec
from codegen.render import render
from codegen.source import SpecError

ROOT = Path(__file__).resolve().parents[1]


def generate(check: bool) -> int:
    files = render(load_spec(ROOT / "api_spec.yaml"), ROOT) | hta.render(ROOT)
    if not check:
        for path in output.write(ROOT, files):
            print(f"wrote {path}")
        return 0
    stale = output.stale(ROOT, files)
    for path in stale:
        print(f"{path} is stale: run python scripts/generate_api.py", file=sys.stderr)
    return 1 if stale else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the output is stale")
    arguments = parser.parse_args()
    try:
        return generate(arguments.check)
    except SpecError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
