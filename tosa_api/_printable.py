"""Keeps text from files as text on a terminal."""


def printable(text: str) -> str:
    """The text, with whatever a terminal would act on escaped."""
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)
