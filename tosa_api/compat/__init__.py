"""Stand-ins for the interfaces of other TOSA implementations."""

__all__ = ["install"]


def install() -> None:
    """Stand in for Arm's `tosa_reference_model` module and `infer_shapes` program.

    From now on this process imports our binding under Arm's name, and finds our program first on
    its PATH. No installed file changes, and a second call does no harm.
    """
    # Imported here because the drop-in command, which must start fast, imports this package.
    from tosa_api.compat.standing_in import replace_binding, replace_infer_shapes

    replace_infer_shapes()
    replace_binding()
