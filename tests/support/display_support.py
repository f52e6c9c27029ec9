"""Graphs whose text would be markup in HTML, DOT or SVG."""

import numpy as np

import tosa_api as tosa
from support.bulk_support import mapped

MARKUP = [
    "<script>alert(1)</script>",
    "</td></table><img src=x>",
    '"]; a -> b [label="',
    "<<br/>>",
    "&lt;&#60;&amp;lt;&x;",
    "]",
    "]]>",
    "\\G\\l\\",
    "$a$ \x00\x1b",
]


def custom(text):
    """`text` is its input's name, its custom operator's name and that operator's location."""
    builder = tosa.Builder()
    builder.input(text, (2,), np.int32)
    attribute = tosa.attributes.CustomAttribute(
        operator_name=text, domain_name="acme", implementation_attrs=b""
    )
    builder.add(tosa.Op.CUSTOM, [text], {"y": ((2,), np.int32)}, attribute=attribute)
    return mapped(builder.build(["y"]), lambda one: one._replace(location=text))


def named_chain(names):
    """Adds 1 to an int32 [2] once for each name."""

    def chain(x):
        for name in names:
            x = tosa.named(tosa.add(x, 1), name)
        return x

    return tosa.trace(chain, np.int32([0, 0]))
