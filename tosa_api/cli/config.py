"""`tosa-api config`: prints the compiler's and the linker's flags for the C API."""

from __future__ import annotations

import os
import shlex

import click

from tosa_api._include import get_include, get_library


@click.command()
@click.option("--cflags", is_flag=True, help="The compiler's flags.")
@click.option("--libs", is_flag=True, help="The linker's flags, with the run-time search path.")
@click.option("--library", is_flag=True, help="The library's path, for dlopen or a simulator.")
def command(cflags: bool, libs: bool, library: bool) -> None:
    """Print the flags for a C program that uses libtosa_api; by default, --cflags --libs.

    Flags are quoted for a shell where they need it. The library's path has a line of its own, and
    is never quoted.
    """
    if not (cflags or libs or library):
        cflags = libs = True
    folder, flags = os.path.dirname(get_library()), []
    if cflags:
        flags += [f"-I{get_include()}", "-DTOSA_API_LINKED"]
    if libs:
        flags += [f"-L{folder}", f"-Wl,-rpath,{folder}", "-ltosa_api"]
    if flags:
        click.echo(" ".join(map(_quoted, flags)))
    if library:
        click.echo(get_library())


def _quoted(flag: str) -> str:
    """The flag, quoted only if a shell needs that.

    `$(...)` passes quotes on literally, so `~` and letters such as é, which shlex would quote, are
    left bare.
    """
    plain = "".join(letter for letter in flag if letter.isascii() and letter != "~")
    return flag if shlex.quote(plain) == plain else shlex.quote(flag)
