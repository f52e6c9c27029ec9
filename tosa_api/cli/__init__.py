"""The `tosa-api` command.

`reference-model` starts once for each of thousands of tests, so it is reached without importing
click, and `gc.freeze` keeps the cycle collector from scanning the imported modules. Each of those
costs would add a fifth to its start-up.
"""

from __future__ import annotations

import gc
import sys
import warnings
from collections.abc import Sequence

from tosa_api._printable import printable
from tosa_api.cli import streams
from tosa_api.errors import LimitError, TosaError

#: As a shell reports SIGINT and SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return 0, or 1 if a result is unpredictable, or 2 on an error."""
    try:
        return _dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except TosaError as error:
        return _fail(str(error), error.exit_code)
    except MemoryError:
        return _fail("out of memory", LimitError.exit_code)
    except UnicodeEncodeError as error:
        return _fail(f"{error.object[:200]}: Cannot be encoded as {error.encoding}")
    except OSError as error:
        if isinstance(error, BrokenPipeError) and error.filename == streams.OUTPUT:
            return PIPE_CLOSED
        named = error.filename is not None and error.strerror
        return _fail(f"{error.filename}: {error.strerror}" if named else str(error))


def program() -> int:
    """`main`, for a process that ends with it."""
    gc.freeze()
    streams.install()
    warnings.formatwarning = lambda message, *_: f"tosa-api: {printable(str(message))}\n"
    try:
        return main()
    except Exception as error:  # Python would exit with 1, which means "unpredictable"
        import traceback

        origin = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{origin.filename}, line {origin.lineno}"
        return _fail(f"internal error: {type(error).__name__}: {error} ({place})")
    finally:
        gc.freeze()


def _dispatch(arguments: list[str]) -> int:
    if arguments[:1] == ["reference-model"]:
        from tosa_api.cli import reference_model

        return reference_model.main(arguments[1:])
    from tosa_api.cli import group

    return group.main(arguments)


def _fail(message: str, exit_code: int = TosaError.exit_code) -> int:
    print("tosa-api:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return exit_code
