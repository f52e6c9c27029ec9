"""Tells TOSA's own versions from a vendor's, which are named like 1.1-acme."""

from __future__ import annotations

from collections.abc import Iterable

from tosa_api._generated.schema import VERSIONS

#: Each of a vendor's versions, with the one of TOSA's that it adds to.
FORKS = {name: name.partition("-")[0] for name in VERSIONS if "-" in name}


def standard_first(versions: Iterable[str]) -> tuple[str, ...]:
    """Sort TOSA's versions before vendors', so that a vendor's is chosen only if it is needed."""
    return tuple(sorted(versions, key=FORKS.__contains__))


#: What `save` tries, in turn, if it is given no version.
SAVED_AS = standard_first(VERSIONS[VERSIONS.index("1.0") :])
