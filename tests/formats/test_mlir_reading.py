"""MLIR text in each release's syntax gives NumPy's values, or an error with its place."""

import pickle
import tracemalloc

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from support.foreign_models import CUSTOM_MLIR

import tosa_api as tosa
from tosa_api.layers import Quantization

V, F = "tensor<3xi32>", "tensor<3xf32>"
X, Y = np.int32([1, -5, 9]), np.int32([10, 20, 30])


def load(text, **options):
    return tosa.load(text.encode(), **options)


def run(text, *inputs, **options):
    return tosa.Session(load(text, **options)).run(list(inputs))


def unary(operator, source=V, result=V, before=""):
    return f"""func.func @main(%x: {source}) -> {result} {{ {before}
      %0 = {operator} : ({source}) -> {result}
      return %0 : {result}
    }}"""


def constant(values, stated, after=""):
    (found,) = run(f"""func.func @main() -> tensor<{stated}> {{
      %0 = "tosa.const"() <{{values = {values} : tensor<{stated}>}}> : () -> tensor<{stated}>
      return %0 : tensor<{stated}>
    }} {after}""")
    return found


@pytest.mark.parametrize(
    "operator",
    [
        'tosa.argmax %x {axis = 1 : i32, nan_mode = "IGNORE"}',
        "tosa.argmax %x {nan_mode = IGNORE, axis = 1 : i32, vendor.hint = affine_map<(i) -> (i)>}",
        "tosa.argmax %x axis(1) nan_mode<IGNORE> {vendor.flag}",
        '"tosa.argmax"(%x) <{axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>}>',
        '"tosa.argmax"(%x) {"axis" = 0x1, nan_mode = #tosa<nan_mode IGNORE>}',
    ],
)
def test_each_syntax(operator):
    x = np.float32([[1, np.nan, 3], [9, 2, np.nan]])
    assert_array_equal(run(unary(operator, "tensor<2x3xf32>", "tensor<2xi32>"), x), [[2, 0]])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_as_editors_save_it(encoding, ending):
    text = '// Größe { "\n' + unary("tosa.abs %x // }\n")
    graph = tosa.load(text.replace("\n", ending).encode(encoding))
    assert_array_equal(graph(X), [abs(X)])


@pytest.mark.parametrize(
    ("values", "stated", "expected"),
    [
        ("dense<[[1, -2], [0x7F, 255]]>", "2x2xi8", np.int8([[1, -2], [127, -1]])),
        ("dense<[200, // why\n 3]>", "2xui8", np.uint8([200, 3])),
        ("dense<-3>", "2x1xi16", np.int16([[-3], [-3]])),
        ("dense<[true, false, 1]>", "3xi1", np.bool_([1, 0, 1])),
        ("dense<[2., -0.0, 1e-3, 0xFF800000]>", "4xf32", np.float32([2, -0.0, 1e-3, -np.inf])),
        ("dense<6.015630e-01>", "bf16", np.array(0.6015625, ml_dtypes.bfloat16)),
        # Just above a tie, where rounding through float32 would go down.
        ("dense<1.00390625001>", "bf16", np.array(1.0078125, ml_dtypes.bfloat16)),
        ("dense<[0.3, 448.]>", "2xf8E4M3FN", np.array([0.3125, 448], ml_dtypes.float8_e4m3fn)),
        ('dense<"0x0100FEFF">', "2xi16", np.int16([1, -2])),
        ('dense<"0x003C">', "3xf16", np.float16([1, 1, 1])),
        ('dense<"0x070F08">', "3xi4", np.array([7, -1, -8], ml_dtypes.int4)),
        ('dense<"0xFEFFFFFFFFFF000000000001">', "2xi48", np.int64([-2, 2**40])),
        ('dense<"0x010001">', "3xi1", np.bool_([1, 0, 1])),
        ('dense<"0x0502">', "10xi1", np.bool_([1, 0, 1, 0, 0, 0, 0, 0, 0, 1])),
        ('dense<"0xFF">', "10xi1", np.ones(10, bool)),
        ("dense_resource<w.1>", "2xi16", np.int16([3, 4])),
    ],
)
def test_constants(values, stated, expected):
    resources = '{-# dialect_resources: {builtin: {a: "0x01000000", w.1: "0x0200000003000400"}} #-}'
    found = constant(values, stated, resources)
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    assert found.tobytes() == expected.tobytes()


def test_a_long_list_of_decimals():
    values = np.random.default_rng(0).normal(size=(40, 30, 20)).astype(np.float32)
    assert_array_equal(constant(f"dense<{values.tolist()}>", "40x30x20xf32"), values)


@pytest.mark.parametrize(
    ("values", "stated", "message"),
    [
        ("dense<[1, 2, 3]>", "4xi32", "3 values"),
        ("dense<[1, 2, 3, 4]>", "2x2xi32", "not nested as"),
        ("dense<[[1, 2, 3], [4]]>", "2x2xi32", "not nested as"),
        ("dense<[1]>", "2xi32", "1 values"),
        ("dense<>", "2xi32", "0 values"),
        ("dense<256>", "2xi8", "256 is no value of i8"),
        ("dense<-1>", "2xui8", "no value of ui8"),
        ("dense<1.5>", "2xi32", "no value of i32"),
        ("dense<[1 2, 3]>", "2xi32", "is no number"),
        ("dense<0x10000>", "f16", "no value of f16"),
        ('dense<"0x010203">', "2xi16", "3 bytes"),
        ('dense<"0x0G">', "1xi8", "hexadecimal"),
        ('dense<"0x01">', "4xi1", "releases of MLIR differ"),
        ('dense<"0x0102">', "2xi1", "neither true nor false"),
        ("dense_resource<__elided__>", "2xi32", "lacks the data"),
        ("dense<1>", "?xi32", "known sizes"),
    ],
)
def test_wrong_constants(values, stated, message):
    with pytest.raises(tosa.FormatError, match=rf"line 2, column \d+: .*{message}"):
        constant(values, stated)


@pytest.mark.parametrize(
    ("operator", "kind", "message"),
    [
        ("tosa.abs %y", tosa.FormatError, "line 2, column 21: %y is not defined"),
        ("tosa.abs %x#1", tosa.FormatError, "%x#1 is not defined"),
        ("tosa.abs %x axis(1)", tosa.FormatError, "no attribute 'axis'"),
        ("tosa.add %x", tosa.FormatError, "1 operands, but takes 2"),
        ("tosa.reverse %x", tosa.FormatError, "lacks its attribute axis"),
        ("tosa.reverse %x axis(0) {axis = 0}", tosa.FormatError, "twice"),
        ("tosa.reverse %x axis(0.5)", tosa.FormatError, "axis: 0.5 is no value"),
        ("tosa.reduce_max %x axis(0) nan_mode<SKIP>", tosa.FormatError, "'SKIP' is none of"),
        ("tosa.clamp %x min_val(0 : i8) max_val(9 : i8)", tosa.FormatError, "i8, but must be i32"),
        ("tosa.abs %x ;", tosa.FormatError, "line 2, column 24: expected ':', found '; :"),
        ("math.absi %x", tosa.UnsupportedError, "line 2, column 12: math.absi is not"),
        ('"tosa.apply_scale"(%x)', tosa.UnsupportedError, "tosa.apply_scale is not"),
    ],
)
def test_errors_give_their_place(operator, kind, message):
    with pytest.raises(kind, match=message):
        load(unary(operator))


def test_stated_types_must_be_the_values():
    with pytest.raises(tosa.FormatError, match=r"\(tensor<3xi32>\), but \(tensor<4xi32>\) is"):
        load(unary("tosa.abs %x").replace(f"({V}) ->", "(tensor<4xi32>) ->"))
    with pytest.raises(tosa.UnsupportedError, match="no type f64"):
        load(unary("tosa.abs %x", "tensor<3xf64>"))


def test_a_refusal_names_the_other_foreign_operators():
    before = (
        '%a = "tfl.no_value"() {value} : () -> none\n %b = "tfl.lstm"(%a) {a.b = 1} : (none) -> i1'
    )
    with pytest.raises(tosa.UnsupportedError, match=r"tfl\.no_value .* nor is tfl\.lstm$"):
        load(unary("tosa.abs %x", before=before))


def test_a_misspelt_attribute_is_a_fault_for_validate():
    (fault,) = tosa.validate(
        load(unary("tosa.reduce_max %x {axis = 0, nan_mod = IGNORE}", result="tensor<1xi32>"))
    ).faults
    assert "nan_mod" in str(fault)


def test_every_cut_of_a_file_is_refused():
    text = (
        "module { " + unary('tosa.clamp %x {min_val = 0 : i32, max_val = 1 : i32, a = "}"}') + "}"
    )
    for end in range(len(text)):
        with pytest.raises(tosa.FormatError):
            load(text[:end])


BRANCHES = f"""{{ LABEL %t = tosa.add A, %y : ({V}, {V}) -> {V}
    tosa.yield %t : {V} }} else {{ LABEL
    %t = tosa.mul A, %k, %none : ({V}, {V}, tensor<1xi8>) -> {V}
    tosa.yield %t : {V} }}"""


@pytest.mark.parametrize(
    ("head", "label", "name"),
    [
        (f"%c -> ({V})", "", "%x"),
        (f"%c : tensor<i1> -> {V}", "", "%x"),
        (f"%c (%a = %x) : tensor<i1> ({V}) -> {V}", f"^bb0(%b: {V}):", "%b"),
        (f"%c (%a = %x) : tensor<i1> ({V}) -> {V}", "", "%a"),
    ],
)
def test_branches_read_what_is_outside(head, label, name):
    text = f"""func.func @main(%c: tensor<i1>, %x: {V}, %y: {V}) -> {V} {{
      %k = arith.constant dense<3> : {V}
      %none = tosa.const values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
      %r = tosa.cond_if {head} {BRANCHES.replace("LABEL", label).replace("A,", f"{name},")}
      return %r : {V} }}"""
    assert_array_equal(run(text, np.bool_(True), X, Y), [X + Y])
    assert_array_equal(run(text, np.bool_(False), X, Y), [X * 3])
    assert tosa.validate(load(text)).needs.extensions == ("EXT-CONTROLFLOW",)


def test_a_branch_in_a_loop_reads_what_is_outside_both():
    n = "tensor<i32>"
    text = f"""func.func @main(%n: {n}, %x: {V}, %y: {V}, %c: tensor<i1>) -> {V} {{
      %one = arith.constant dense<1> : {n}
      %r:2 = tosa.while_loop (%i = %one, %s = %x) : ({n}, {V}) -> ({n}, {V}) {{
        %go = tosa.greater_equal %n, %i : ({n}, {n}) -> tensor<i1>
        tosa.yield %go : tensor<i1>
      }} do {{ ^bb0(%i: {n}, %s: {V}):
        %go = tosa.add %i, %one : ({n}, {n}) -> {n}
        %t = tosa.cond_if %c : tensor<i1> -> {V} {{
          %u = tosa.add %s, %y : ({V}, {V}) -> {V}
          tosa.yield %u : {V}
        }} else {{ tosa.yield %y : {V} }}
        tosa.yield %go, %t : {n}, {V}
      }}
      return %r#1 : {V} }}"""
    assert_array_equal(run(text, np.int32(4), X, Y, np.bool_(True)), [X + 4 * Y])
    assert_array_equal(run(text, np.int32(4), X, Y, np.bool_(False)), [Y])


@pytest.mark.parametrize(
    "declaration",
    [
        f"tosa.variable @total = dense<[1., 2., 3.]> : {F}",
        f'"tosa.variable"() <{{initial_value = dense<[1., 2., 3.]> : {F}, sym_name = "total", '
        "type = f32, var_shape = dense<3> : tensor<1xindex>}> : () -> ()",
    ],
)
def test_variables(declaration):
    session = tosa.Session(
        load(f"""module {{ {declaration}
      func.func @main(%x: {F}) -> {F} {{
        %0 = tosa.variable_read @total : {F}
        %1 = tosa.add %0, %x : ({F}, {F}) -> {F}
        tosa.variable_write @total, %1 : {F}
        return %1 : {F} }} }}""")
    )
    assert_array_equal(
        [session.run([np.float32(X)])[0] for _ in range(2)], [[2, -3, 12], [3, -8, 21]]
    )


def test_all_custom_forms_in_one_file():
    found = tosa.Session(CUSTOM_MLIR).run([np.bool_(True), np.int8([[1, 2]])])
    assert [one.tolist() for one in found] == [[3, 4], [[1, 2]]]


def test_entries_and_calls():
    text = f"""func.func private @elsewhere({V}) -> {V}
      func.func @odd(%x: {V}) {{ scf.for %i = %a to %b {{ "}}" }} }}
      {unary("tosa.abs %x").replace("@main", "@size")}
      {unary("call @size(%x)").replace("@main", '@"my net"')}"""
    assert tosa.entries(text.encode()) == ["odd", "size", "my net"]
    assert_array_equal([run(text, X, entry=one)[0] for one in (1, "my net")], [abs(X)] * 2)
    for entry in (None, "main", 3, -1, True, 1.0):
        with pytest.raises(tosa.ValidationError, match="'odd', 'size', 'my net'"):
            load(text, entry=entry)
    with pytest.raises(tosa.UnsupportedError, match=r"scf\.for"):
        load(text, entry="odd")


def test_the_only_public_function_needs_no_entry():
    helper = unary("tosa.abs %x").replace("@main", "private @size")
    assert_array_equal(run(helper + unary("call @size(%x)").replace("@main", "@f"), X), [abs(X)])


def test_parts_of_a_test_file_may_reuse_names():
    parts = [f"!t = {one}\n" + unary("tosa.abs %x", "!t", "!t") for one in (V, "tensor<f32>")]
    text = "\n// -----\n".join(parts)
    assert [load(text, entry=k).inputs[0].dtype for k in (0, 1)] == [np.int32, np.float32]
    with pytest.raises(tosa.ValidationError, match="several entries"):
        load(text, entry="main")
    with pytest.raises(tosa.FormatError, match="!t is defined twice"):
        load("\n".join(parts))


def test_ports_take_their_stated_names():
    def names(attributes, result):
        graph = load(f"""func.func @f(%x: {V}, %unused: index) -> ({result}) {attributes} {{
          %0 = tosa.abs %x : ({V}) -> {V}
          return %0, %0, %x : {V}, {V}, {V} }}""")
        assert_array_equal(tosa.Session(graph).run([X]), [abs(X), abs(X), X])
        return [one.name for one in graph.inputs + graph.outputs]

    plain = ", ".join([V] * 3)
    assert names("", plain) == ["x", "output_0", "output_0", "x"]
    stated = 'attributes {tf.entry_function = {inputs = "in:0,", outputs = "a,b,c"}}'
    assert names(stated, plain) == ["in:0", "a", "b", "c"]
    named = ", ".join(f'{V} {{tosa.tensor_name = "{one}"}}' for one in ("x", r"\C3\A9\22", "c"))
    assert names("", named) == ["x", "x_1", 'é"', "c"]


def test_locations_lose_their_aliases():
    text = unary("tosa.abs %x").replace(f"-> {V}\n", f"-> {V} loc(#b)\n")
    text += '\n#a = loc("net.py":3:4)\n#b = loc(fused["relu"(#a), // both\n unknown])'
    assert load(text).operators[0].location == 'loc(fused["relu"("net.py":3:4), unknown])'


def test_quantised_types_keep_their_scales():
    source = "tensor<?x2x!quant.uniform<u8:f32, 5.0e-1:128>>"
    result = "tensor<2x?x!quant.uniform<i8<-127:127>:f32:0, {0.25, 2.0}>>"
    flipped = source.replace("?x2", "2x?")
    types = ", ".join(f"tensor<1xi{bits}>" for bits in (32, 8, 8, 8))
    graph = load(f"""func.func @main(%x: {source}) -> {result} {{
      %m = arith.constant dense<1073741824> : tensor<1xi32>
      %s = arith.constant dense<30> : tensor<1xi8>
      %a = arith.constant dense<-128> : tensor<1xi8>
      %b = arith.constant dense<0> : tensor<1xi8>
      %t = tosa.transpose %x perms([1, 0]) : ({source}) -> {flipped}
      %y = tosa.rescale %t, %m, %s, %a, %b {{scale32 = true, input_unsigned = true}}
        : ({flipped}, {types}) -> {result}
      return %y : {result} }}""")
    for one in (graph, pickle.loads(pickle.dumps(graph))):
        assert one.inputs[0].quantization == Quantization(0.5, 128, dtype=np.uint8)
        assert one.outputs[0].quantization == Quantization([0.25, 2], axis=0)
        assert_array_equal(tosa.Session(one).run([np.uint8([[0, 255]])]), [[[-128], [127]]])


def test_an_unsigned_type_is_never_computed_as_signed():
    graph = load(unary("tosa.cast %x", "tensor<1xui8>", "tensor<1xf32>"))
    assert (graph.version, graph(np.uint8([200]))[0]) == ("1.1", 200)
    for operator, source in (("tosa.reduce_max %x axis(0)", "ui8"), ("tosa.cast %x", "f32")):
        with pytest.raises(tosa.UnsupportedError, match="would take it as signed"):
            load(unary(operator, f"tensor<1x{source}>", "tensor<1xui8>"))


def test_the_version_is_the_stated_one_or_the_first_that_fits():
    wide = unary("tosa.abs %x", "tensor<3xi64>", "tensor<3xi64>")
    assert [load(one).version for one in (unary("tosa.abs %x"), wide)] == ["1.0", "1.1"]
    stated = load(f'module attributes {{tosa.fbs_version = "1.0.2d"}} {{ {wide} }}')
    assert tosa.validate(stated).faults


def test_small_texts_cannot_ask_for_much():
    with pytest.raises(tosa.LimitError, match="REPEATED"):
        constant("dense<0>", "99999x99999x99999xi8")
    with pytest.raises(tosa.LimitError, match="NESTING"):
        load("#a = " + "[" * 5000)
    with pytest.raises(tosa.LimitError, match="NESTING"):
        load(unary("call @main(%x)"))
    calls = [
        unary(f"call @f{k + 1}(%y)", before=f"%y = call @f{k + 1}(%x) : ({V}) -> {V}")
        for k in range(40)
    ]
    functions = [*calls, unary("tosa.abs %x")]
    with pytest.raises(tosa.LimitError, match="UNFOLDING"):
        load("".join(one.replace("@main", f"@f{k}") for k, one in enumerate(functions)), entry=0)
    doubling = "".join(f"#l{k + 1} = loc(fused[#l{k}, #l{k}])\n" for k in range(60))
    text = unary("tosa.abs %x").replace(f"-> {V}\n", f"-> {V} loc(#l60)\n")
    assert len(load(f'#l0 = loc("a")\n{doubling}{text}').operators[0].location or "") < 20_000


def test_a_large_constant_is_not_copied_as_text():
    values = np.random.default_rng(0).integers(-128, 128, 2_000_000, np.int8)
    text = tosa.trace(lambda: tosa.identity(values)).to_bytes(format="mlir")
    tracemalloc.start()
    try:
        graph = tosa.load(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(text)
    assert_array_equal(graph()[0], values)
