"""Generate tosa_api/_generated/ and its docs from api_spec.yaml and hta_spec.yaml."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from codegen import bump, hta, output, source
from codegen.differences import STRUCTURE, differences, nearest, structure_differences
from codegen.fbs import read_schema
from codegen.load import load_spec
from codegen.render import render
from codegen.show import entry_text
from codegen.source import SpecError

ROOT = Path(__file__).resolve().parents[1]
SPEC = Path("api_spec.yaml")


def generate(check: bool) -> int:
    files = render(load_spec(ROOT / SPEC), ROOT) | hta.render(ROOT)
    if not check:
        write(files)
        return 0
    stale = output.stale(ROOT, files)
    for path in stale:
        print(f"{path} is stale: run python scripts/generate_api.py", file=sys.stderr)
    return 1 if stale else 0


def write(files: dict[Path, str]) -> None:
    for path in output.write(ROOT, files):
        print(f"wrote {path}")


def compare(schema_path: Path) -> int:
    spec, schema = load_spec(ROOT / SPEC), read_schema(schema_path)
    version = nearest(spec, schema)
    found = differences(spec, schema, version) + structure_differences(ROOT, schema)
    verdict = "differs from" if found else "matches"
    print(f"{schema_path} {verdict} version {version.name}", *found, sep="\n  ")
    return 1 if found else 0


def update(schema_path: Path, version: str) -> int:
    spec, schema = load_spec(ROOT / SPEC), read_schema(schema_path)
    updated = bump.update(ROOT / SPEC, spec, schema, version)
    tasks = [f"{one}; follow it in {STRUCTURE}" for one in structure_differences(ROOT, schema)]
    write({SPEC: updated.text} | render(updated.spec, ROOT))
    if tasks := updated.tasks + tasks:
        print("Still to state, as docs/schema-bump.md describes:", *tasks, sep="\n  ")
    return 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="fail if the output is stale")
    mode.add_argument(
        "--schema", type=Path, help="list how this tosa.fbs differs from the spec; fail if it does"
    )
    mode.add_argument("--show", metavar="OP", help="print an entry with its anchors resolved")
    parser.add_argument("--update", action="store_true", help="write the schema into the spec")
    parser.add_argument(
        "--as",
        dest="version",
        help="the version that the schema is: a new one, the draft, or a vendor's like 1.1-acme",
    )
    arguments = parser.parse_args()
    if arguments.update != bool(arguments.version) or (arguments.update and not arguments.schema):
        parser.error("--update, --as VERSION and --schema go together: a schema states no version")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    try:
        if arguments.show is not None:
            print(entry_text(source.read(ROOT / SPEC), arguments.show.upper()), end="")
            return 0
        if arguments.update:
            return update(arguments.schema, arguments.version)
        return compare(arguments.schema) if arguments.schema else generate(arguments.check)
    except (SpecError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
