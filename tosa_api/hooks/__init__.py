"""Operators that are more than a formula. api_spec.yaml names each function as a `hook`."""
