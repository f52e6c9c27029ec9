"""Opens and writes the formats that are not TOSA's own."""
