"""Tells locating.c, as lines of `key=value`, what it needs to embed the Python that runs this.

It is a script, and imports nothing of the package. Its argument is the version that is needed.
"""

import os
import sys
import sysconfig


def describe(needed: str) -> dict[str, str]:
    version = sysconfig.get_config_var("LDVERSION")
    if version != needed:
        return {"problem": f"is Python {version}, but this tosa_api was built for Python {needed}"}
    name = f"libpython{version}.so.1.0"
    # base_prefix is right even for an installation that was moved. Look for the file itself: Conda
    # has it, though its configuration says that there is no shared library.
    folders = [os.path.join(sys.base_prefix, sys.platlibdir), sysconfig.get_config_var("LIBDIR")]
    folders.append(os.path.join(folders[-1], sysconfig.get_config_var("MULTIARCH") or ""))
    for folder in folders:
        if os.path.exists(path := os.path.join(folder, name)):
            return {"executable": sys.executable, "libpython": path}
    return {
        "problem": f"has no shared library: {name} is not in {' or '.join(folders[:2])}. Install "
        f"it (libpython{version} on Debian and Ubuntu), or use a Python built with --enable-shared"
    }


if __name__ == "__main__":
    for key, value in describe(sys.argv[1]).items():
        sys.stdout.buffer.write(os.fsencode(f"\n{key}={value}\n"))
