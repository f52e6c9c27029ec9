"""The faults of `faulty_devices`.

Each is a model of a report's symptom or cause, moved to TOSA's operator, not the reported code.
Where a report leaves the wrong value open, as for unwritten memory, the device gives 0. Block sizes
that a report does not state are chosen here.
"""
