"""A vendor's fork of Arm's schema, the meaning that the vendor gives it, and Arm's next release."""

from support.spec_copies import appended, declared, field

SCALARS = ("bool", "byte", "ubyte", "short", "ushort", "int", "uint", "long", "ulong")
SCALARS += ("float", "double")
_EVERY_FIELD = " ".join(f"one_{kind}: {kind}; many_{kind}: [{kind}];" for kind in SCALARS)

OPERATORS = (
    appended(
        "Op", "LEAKY_RELU = 200, DEPTH_TO_SPACE, EVERY_FIELD = 1000, BOUNDED_SUM, UNSTATED, GRAM"
    ),
    appended(
        "Attribute",
        "LeakyReluAttribute = 200, DepthToSpaceAttribute, EveryFieldAttribute, "
        "BoundedSumAttribute, UnstatedAttribute, GramAttribute",
    ),
    declared(
        "enum BlockOrder: ubyte { DCR, CRD }\n"
        "table LeakyReluAttribute { alpha: float = 0.01; }\n"
        "table DepthToSpaceAttribute { block: ubyte; order: BlockOrder = DCR; }\n"
        f"table EveryFieldAttribute {{ {_EVERY_FIELD} }}\n"
        "table BoundedSumAttribute { limit: short = 100; }\n"
        "table UnstatedAttribute {}\ntable GramAttribute {}"
    ),
    appended("DType", "ACME_INT2 = 64"),
)
FIELDS = (
    appended("RoundingMode", "HALF_EVEN = 100, STOCHASTIC"),
    appended("NanPropagationMode", "AS_ZERO = 100"),
    field("RescaleAttribute", "narrow_range: bool;"),
    # The library makes these operators of its own accord.
    *(field(f"{name}Attribute", "bank: ubyte;") for name in ("Const", "ConstShape", "Identity")),
    field("VariableAttribute", "bank: ubyte;"),
    field(
        "Conv2dAttribute", "gains: [float]; seed: ulong = 18446744073709551615; eps: float = 0.1;"
    ),
)
FORK = (*OPERATORS, *FIELDS)

#: It takes the next free number everywhere, and so the slot of `narrow_range`.
ARMS_NEXT = (
    appended("Op", "GELU"),
    appended("Attribute", "GeluAttribute"),
    declared("table GeluAttribute {}"),
    appended("DType", "FP4E3M0"),
    appended("RoundingMode", "TO_ZERO"),
    field("RescaleAttribute", "saturate: bool;"),
)
MERGED = (*ARMS_NEXT, *FORK)

#: For each operator, what replaces its `unsupported`.
MEANINGS = {
    "EVERY_FIELD": """\
    inputs: {input: {type: T}}
    outputs: {output: {type: T}}
    types: [{T: int64}]
    error_if:
      huge: {when: "one_ulong == 18446744073709551000 or many_ulong[0] == 18446744073709551000",
        say: it is huge}
      tiny: {when: "len(many_double) > 0 and many_double[0] == 1e-300 or many_float[0] == 0.25",
        say: it is tiny}
    scalar: input + one_long + one_uint + one_byte
""",
    "GRAM": """\
    inputs: {input: {type: T}}
    outputs: {product: {type: T}, same: {type: T}}
    body: (matmul(input, transpose(input, (0, 2, 1))), input)
""",
    "BOUNDED_SUM": """\
    inputs: {input1: {type: T}, input2: {type: T}}
    outputs: {output: {type: T}}
    body: minimum(add(input1, input2), limit)
""",
}
