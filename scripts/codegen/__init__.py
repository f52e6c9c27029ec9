"""Turns api_spec.yaml into tosa_api/_generated/. It imports nothing from the package."""
