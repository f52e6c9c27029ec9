"""Operators written in Python, such as control flow. api_spec.yaml names each as a `hook`."""
