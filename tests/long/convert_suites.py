"""Writes every valid test under some folders as every version, and checks the results.

python tests/long/convert_suites.py FOLDER... [--every K] [--filter REGEX]
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.file_checks import VERSIONS, check_case


def kind_of(refusal):
    """A refusal, less what is particular to one test."""
    return re.sub(r" \(operator [^)]*\)|'[^']*'", "", refusal)[:150]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--filter", default="")
    options = parser.parse_args()
    found = sorted(path.parent for one in options.folders for path in one.rglob("desc.json"))
    cases = [case for case in found if re.search(options.filter, case.name)][:: options.every]
    counts, reasons = Counter(), Counter()
    for case in cases:
        try:
            refusals = check_case(case)
        except Exception as error:
            counts["failed"] += 1
            print(f"FAILED {case.name}: {error!r}"[:700], flush=True)
            continue
        if refusals is not None:
            counts["valid"] += 1
            counts.update(f"written as {one}" for one in VERSIONS if one not in refusals)
            reasons.update(map(kind_of, refusals.values()))
    for text, count in (*sorted(reasons.items()), *sorted(counts.items())):
        print(f"{count:5} {text}")
    return 1 if counts["failed"] or not counts["valid"] else 0


if __name__ == "__main__":
    sys.exit(main())
