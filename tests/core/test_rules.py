"""Every rule has a call that breaks it, and eager calls, graphs and C agree on the outcome."""

import ctypes as C
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from codegen.demands import names_read
from codegen.differences import newest
from support import c_calls
from support.c_calls import context, output, region, tensor
from support.rule_cases import CASES
from support.spec_calls import (
    FOLLOWS_ARM_ALONE,
    OURS,
    SPEC,
    Call,
    copy_into,
    run_block,
    run_c,
    run_example,
)

import tosa_api as tosa
from tosa_api import DType, Op
from tosa_api.ir.builder import default_fields
from tosa_api.ir.records import Block, Operator, Tensor

LIMITS = ("MAX_KERNEL", "MAX_STRIDE", "MAX_SCALE", "MAX_SHAPE_LEN", "MAX_LOG2_SIZE")
#: For each (operator, rule) that needs more than a changed example, a function by entry point.
SPECIAL = {}


def error_class(op, name):
    """An ERROR_IF is invalid, and a REQUIRE or a level's limit unpredictable, but for rank."""
    stated = {rule.name: rule.is_error for rule in SPEC.ops[op.name].rules}
    is_error = stated.get(name, name not in (*LIMITS, "MAX_TENSOR_LIST_SIZE"))
    return tosa.ValidationError if is_error else tosa.UnpredictableError


def check_breaks(op, rule, function):
    with tosa.variable_scope(), pytest.raises(error_class(op, rule), match=op.name) as caught:
        function()
    assert caught.value.rule == rule, caught.value


def entry_points(call, rule):
    """Only graphs have a version, and eager calls have no level and state no shapes."""
    if call.version:
        return ["graph"]
    return ["graph", "c"] if call.level or call.shapes else ["eager", "graph", "c"]


def name_of(key):
    return f"{key[0]}-{key[1]}"


@pytest.mark.parametrize("key", CASES, ids=name_of)
def test_entry_points_agree(key):
    for call in CASES[key]:
        for entry_point in entry_points(call, key[1]):
            check_breaks(*key, getattr(call, entry_point))
        if call.level and key != (Op.TILE, "MAX_LOG2_SIZE"):  # that one would fill 2 GB
            replace(call, level="none").c(validate_only=1)


@pytest.mark.parametrize("op", sorted({op for op, _ in CASES}), ids=str)
def test_the_unchanged_example_breaks_nothing(op):
    for found, expected in zip(Call(op, level="8K").graph(), run_example(op), strict=True):
        np.testing.assert_array_equal(found, expected, strict=True)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (Call(Op.LOGICAL_LEFT_SHIFT).but(input2=8, count_to_31=True), [0, 0]),
        (Call(Op.POW).but(input1=np.float16([-2]), input2=2, any_base=True), [4]),
        (Call(Op.RESCALE).but(output_unsigned=True, output_zp=0), [25, 250]),
    ],
)
def test_what_only_old_versions_allow(call, expected):
    assert replace(call, version="0.80").graph()[0].tolist() == expected


def special(op, rule, **functions):
    SPECIAL[op, rule] = functions


def block(inputs, outputs, *operators, **tensors):
    """Each of `tensors` is a shape and a type; names are single letters."""
    declared = {name: Tensor(name, *described) for name, described in tensors.items()}
    return Block("block", tuple(inputs), tuple(outputs), declared, operators)


def operator(op, inputs, outputs, **fields):
    return Operator(op, tuple(inputs), tuple(outputs), default_fields(op) | fields)


# ---- An axis of more than 2**31 elements. Zeroed pages that nothing reads cost no memory.

for op in (Op.ARGMAX, Op.ARGMIN):

    def long_axis(op=op):
        return Call(op).but(input=np.zeros(2**31 + 1, np.int8), axis=0)

    special(
        op,
        "index_too_large",
        **{name: lambda n=name, f=long_axis: getattr(f(), n)() for name in ("eager", "graph", "c")},
    )

# ---- Too many operands, which no typed function can be given

PAIR, FLAG, FLAGS = ((2,), DType.INT32), ((), DType.BOOL), ((2,), DType.BOOL)
pair, flag, flags = np.int32([1, 2]), np.array(True), np.array([True, True])


def abs_of_two_in_c():
    given, settings = tensor(pair), context()
    operands = (c_calls.Pair * 2)(*[(C.addressof(given), 1)] * 2)
    counted = [operands, C.c_size_t(2), None, operands, C.c_size_t(1)]
    assert c_calls.function("run")(Op.ABS, *counted, C.byref(settings)) == 2
    error = tosa.ValidationError(settings.message.decode())
    error.rule = settings.rule.decode()
    raise error


special(
    Op.ABS,
    "operand_count",
    eager=lambda: tosa.apply(Op.ABS, [pair, pair]),
    graph=lambda: run_block(block("x", "y", operator(Op.ABS, "xx", "y"), x=PAIR, y=PAIR), [pair]),
    c=abs_of_two_in_c,
)

# ---- A rule of `validate` alone


def reshape_to_minus_one():
    stated = operator(Op.CONST_SHAPE, "", "s", values=(-1,))
    reshape = operator(Op.RESHAPE, "xs", "y")
    main = block("x", "y", stated, reshape, x=PAIR, y=PAIR, s=((1,), DType.SHAPE))
    raise tosa.validate(tosa.Graph(main, "1.0")).faults[0]


special(Op.RESHAPE, "size_left_open", validate=reshape_to_minus_one)

# ---- Control flow


def giving(array):
    """A region that takes a pair and gives `array`: as a function, a block and a C callback."""
    constant = operator(Op.CONST, "", "y", values=array)
    as_block = block("x", "y", constant, x=PAIR, y=(array.shape, c_calls.code_of(array)))
    return lambda x: array, as_block, region(lambda _, outputs, __: copy_into(outputs, [array]))


def cond_if_block(condition, then_graph, else_graph):
    constant = operator(Op.CONST, "", "c", values=condition)
    branch = operator(Op.COND_IF, "cx", "y", then_graph=then_graph, else_graph=else_graph)
    return block("x", "y", constant, branch, c=(condition.shape, DType.BOOL), x=PAIR, y=PAIR)


def cond_if_in_c(condition, branch, settings):
    fields = {"then_graph": branch, "else_graph": branch}
    run_c(Op.COND_IF, [tensor(condition), tensor(pair)], fields, [tensor(pair.copy())], settings)


def while_block(cond_graph, body_graph):
    loop = operator(Op.WHILE_LOOP, "x", "y", cond_graph=cond_graph, body_graph=body_graph)
    return block("x", "y", loop, x=PAIR, y=PAIR)


def while_in_c(cond_graph, body_graph, settings):
    fields = {"cond_graph": cond_graph, "body_graph": body_graph}
    run_c(Op.WHILE_LOOP, [tensor(pair)], fields, [output()], settings)


SAME, OTHER, YES, NO, BOTH = map(giving, (pair, pair[:1], flag, np.array(False), flags))
special(
    Op.COND_IF,
    "condition_not_scalar",
    eager=lambda: tosa.cond_if(flags, [pair], SAME[0], SAME[0]),
    graph=lambda: run_block(cond_if_block(flags, SAME[1], SAME[1]), [pair]),
    c=lambda: cond_if_in_c(flags, SAME[2], context()),
)
special(  # an eager call runs one branch, and has nothing to compare it with
    Op.COND_IF,
    "signature_mismatch",
    trace=lambda: tosa.trace(lambda x: tosa.cond_if(flag, [x], tosa.abs, OTHER[0]), pair),
    graph=lambda: run_block(cond_if_block(flag, SAME[1], OTHER[1]), [pair]),
    c=lambda: cond_if_in_c(flag, OTHER[2], context()),
)
for rule, test, body in (("condition_not_scalar", BOTH, SAME), ("signature_mismatch", YES, OTHER)):
    special(
        Op.WHILE_LOOP,
        rule,
        eager=lambda test=test, body=body: tosa.while_loop([pair], test[0], body[0]),
        graph=lambda test=test, body=body: run_block(while_block(test[1], body[1]), [pair]),
        c=lambda test=test, body=body: while_in_c(test[2], body[2], context()),
    )


def nested(wrap):
    inner = SAME[1]
    for _ in range(7):  # level 8K allows 6
        inner = wrap(inner)
    return run_block(inner, [pair], level="8K")


special(
    Op.COND_IF,
    "nesting_too_deep",
    graph=lambda: nested(lambda inner: cond_if_block(flag, inner, SAME[1])),
    c=lambda: cond_if_in_c(flag, SAME[2], context("8K", depth=6)),
)
special(
    Op.WHILE_LOOP,
    "nesting_too_deep",
    graph=lambda: nested(lambda inner: while_block(NO[1], inner)),
    c=lambda: while_in_c(NO[2], SAME[2], context("8K", depth=6)),
)

# ---- The level's limits on operators that the core does not compute

DEEP, MANY = np.ones((1,) * 7, np.int8), "x" * 65
special(
    Op.CONST,
    "MAX_RANK",
    graph=lambda: run_block(giving(DEEP)[1], [pair], level="8K"),
    c=lambda: run_c(Op.CONST, [], {"values": DEEP}, [output()], context("8K")),
)
NAMED = {"operator_name": "any", "domain_name": "tests", "implementation_attrs": b""}
LONG_LIST = block("x", "y", operator(Op.CUSTOM, MANY, "y", **NAMED), x=PAIR, y=PAIR)
special(
    Op.CUSTOM,
    "MAX_TENSOR_LIST_SIZE",
    graph=lambda: run_block(LONG_LIST, [pair], level="8K"),
    c=lambda: run_c(Op.CUSTOM, [tensor(pair)] * len(MANY), NAMED, [output()], context("8K")),
)

# ---- Variables

TWO, THREE = np.int8([1, 2]), np.int8([1, 2, 3])


def variable_case(op, rule, *, declared=True, initial_value=None):
    """Declare a variable of two values, unless told not to, then write three or read it."""
    fields = {"name": "v", "var_shape": (2,), "type": DType.INT8, "initial_value": initial_value}
    writes, reads = op is Op.VARIABLE_WRITE, op is Op.VARIABLE_READ

    def eager():
        if declared:
            tosa.variable(**fields)
        return tosa.variable_write(THREE, "v") if writes else tosa.variable_read("v")

    def graph():
        operators = [operator(Op.VARIABLE, "", "", **fields, tensor_name="")] * declared
        operators += [operator(op, "x" * writes, "y" * reads, name="v")] * (writes or reads)
        tensors = {"x": ((3,), DType.INT8), "y": ((2,), DType.INT8)}
        run_block(block("x", "y" if reads else "x", *operators, **tensors), [THREE])

    def c():
        settings = context()
        try:
            if declared:
                run_c(Op.VARIABLE, [], fields, [], settings)
            run_c(op, [tensor(THREE)] * writes, fields, [output()] * reads, settings)
        finally:
            c_calls.function("release")(C.byref(settings))

    special(op, rule, eager=eager, graph=graph, c=c)


variable_case(Op.VARIABLE, "variable_mismatch", initial_value=THREE)
variable_case(Op.VARIABLE_WRITE, "variable_undeclared", declared=False)
variable_case(Op.VARIABLE_WRITE, "variable_mismatch")
variable_case(Op.VARIABLE_READ, "variable_undeclared", declared=False)
variable_case(Op.VARIABLE_READ, "variable_unwritten")


@pytest.mark.parametrize(
    ("op", "rule", "entry_point"),
    [(*key, name) for key in SPECIAL for name in SPECIAL[key]],
    ids=str,
)
def test_entry_points_agree_on_special_cases(op, rule, entry_point):
    check_breaks(op, rule, SPECIAL[op, rule][entry_point])


def is_ours(entry, rule):
    """A rule on what a user's schema has added is for its author to test."""
    added = {name for layout in entry.layouts.values() for name in layout.added}
    added |= {member for enum in SPEC.enums.values() for member in enum.runs_in}
    expressions = [one.tree for one in (rule.condition, *rule.each.values()) if one]
    is_added = not added.isdisjoint(names_read(entry, *expressions))
    is_added |= bool(rule.since and (rule.since.fork_of or rule.since is newest(SPEC)))
    is_added |= bool(added and not expressions)  # only its kernel knows what it reads
    return FOLLOWS_ARM_ALONE or not is_added


def test_every_stated_rule_has_a_case():
    stated = {
        (Op[name], rule)
        for name, entry in SPEC.ops.items()
        if Op[name] in OURS
        for rule in [*(one.name for one in entry.rules if is_ours(entry, one)), *entry.level]
    }
    assert sorted(stated - CASES.keys() - SPECIAL.keys()) == []


def test_every_implicit_rule_has_a_case():
    core = Path(tosa.__file__).parent / "core"
    source = "".join(
        (core / name).read_text(encoding="utf-8") for name in ("invoke.pyx", "rules.c")
    )
    reports = r'(?:INVALID|UNPREDICTABLE|refuse_pair\(node, \w+, \w+), "(\w+)"|"(MAX_\w+)"'
    implicit = {name or limit for name, limit in re.findall(reports, source)}
    assert len(implicit) >= 13
    assert sorted(implicit - {rule for _, rule in (*CASES, *SPECIAL)}) == []
