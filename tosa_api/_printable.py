"""Escapes and shortens names that come from files, so that they are safe to print."""

#: The most characters of a name in a table's cell. TFLite names a fused layer after all of its
#: parts, in hundreds of characters.
LONGEST_NAME = 80


def printable(text: str) -> str:
    """The text, with whatever a terminal would act on escaped."""
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)


def shortened(text: str, longest: int) -> str:
    """Printable, and without its middle if it is too long."""
    half = (longest - 1) // 2
    return printable(text if len(text) <= longest else f"{text[:half]}…{text[-half:]}")
