"""Stand-ins for the interfaces of other TOSA implementations."""
