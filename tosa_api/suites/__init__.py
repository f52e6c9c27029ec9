"""Makes test suites from the spec, and runs them against a device."""
