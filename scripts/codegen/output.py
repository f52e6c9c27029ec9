"""Compares generated files with those on disk, and replaces them."""

from __future__ import annotations

import shutil
from pathlib import Path


def stale(root: Path, files: dict[Path, str]) -> list[Path]:
    return [
        path
        for path, text in files.items()
        if not (root / path).is_file() or (root / path).read_bytes() != text.encode()
    ]


def write(root: Path, files: dict[Path, str]) -> list[Path]:
    """Replace the files that differ, once all the new texts are written to temporary files."""
    changed = stale(root, files)
    drafts = {root / path: (root / path).with_name(f".{path.name}.new") for path in changed}
    try:
        for path in changed:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            drafts[root / path].write_bytes(files[path].encode())
            if (root / path).exists():
                shutil.copymode(root / path, drafts[root / path])
        for target, draft in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    return changed
