"""Runs inside the copy that test_vendor_build.py makes, in its folder."""

import ctypes
import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from support import arm_run, c_calls
from support import file_checks as files
from support.acme import SCALARS

import tosa_api as tosa
from tosa_api import Op, attributes

SCHEMA = Path("acme.fbs").resolve()
HERE = Path.cwd()
HALVES = np.int32([1, 3, 5, -1, -3, -1000])
IMAGE = np.arange(2 * 3 * 8).astype(np.int8).reshape(1, 2, 3, 8)


def flatc_reads(data, schema=SCHEMA):
    Path("read.tosa").write_bytes(data)
    flags = ["--json", "--strict-json", "--raw-binary", "--no-warnings", schema]
    subprocess.run([files.arm_file("flatc"), *flags, "--", "read.tosa"], check=True)
    return json.loads(Path("read.json").read_text())


def stored_operators(data, schema=SCHEMA):
    operators = flatc_reads(data, schema)["regions"][0]["blocks"][0]["operators"]
    return {one["op"]: one.get("attribute") for one in operators if "CONST" not in one["op"]}


def every_way(function, *inputs):
    """Eagerly, in sessions and from a saved file, with both kinds of kernel."""
    graph, results = tosa.trace(function, *inputs), []
    for kernels in ("tuned", "reference"):
        with tosa.kernels(kernels):
            results += [function(*inputs), *graph(*inputs)]
        for source in (graph, graph.to_bytes()):
            results += tosa.Session(source, kernels=kernels).run(list(inputs))
    for result in results:
        assert_array_equal(result, results[0], strict=True)
    return results[0]


def halve(x, **options):
    return tosa.rescale(x, 1 << 30, 31, np.int8, **options)


def convolved(x, **options):
    ones = np.ones((1, 1, 1, 1), np.int8)
    return tosa.clamp(halve(tosa.conv2d(x, 3 * ones, np.int32([0])), **options), -128, 120)


def check_rescale():
    new = {"rounding_mode": "HALF_EVEN", "narrow_range": True}
    assert every_way(lambda x: halve(x, **new), HALVES).tolist() == [0, 2, 2, 0, -2, -127]
    assert every_way(halve, HALVES).tolist() == [1, 2, 3, 0, -1, -128]
    image = np.arange(-128, 128).astype(np.int8).reshape(1, 16, 16, 1)
    exact = image.astype(float) * 1.5
    for options, expected in (
        (new, np.clip(np.rint(exact), -127, 120)),
        ({"narrow_range": True}, np.clip(np.floor(exact + 0.5), -127, 120)),
        ({"rounding_mode": tosa.RoundingMode.HALF_EVEN}, np.clip(np.rint(exact), -128, 120)),
    ):
        assert_array_equal(every_way(lambda x: convolved(x, **options), image), expected)  # noqa: B023
    (step,) = tosa.tools.profile(tosa.trace(convolved, image), runs=1).steps
    assert step.operators == ("CONV2D", "RESCALE", "CLAMP")

    result = c_calls.output(tosa.DType.INT8)
    operands = [c_calls.tensor(one) for one in (HALVES, np.int32([1 << 30]), np.int8([31]))]
    stated = c_calls.attributes(Op.RESCALE, rounding_mode=128, narrow_range=1)
    assert c_calls.run(Op.RESCALE, operands, stated, [result], None) == 0
    assert c_calls.values(result).tolist() == [0, 2, 2, 0, -2, -127]


def check_new_type_rows():
    image = np.arange(-128, 128).astype(np.int8).reshape(1, 16, 16, 1)
    wide = image * np.int32(3000)
    for factor in (np.int16([[[3000]]]), np.int32([[[100_000]]])):
        found = every_way(lambda x, b=factor: tosa.matmul(x, b), image.reshape(1, 256, 1))
        assert_array_equal(found.ravel(), np.arange(-128, 128) * factor.item())
    with pytest.raises(tosa.UnsupportedError, match="cannot compute this row"):
        tosa.matmul(np.int64([[[2**40]]]), factor)
    means = wide.reshape(1, 8, 2, 8, 2, 1).mean((2, 4))
    assert_array_equal(every_way(lambda x: tosa.avg_pool2d(x, (2, 2), stride=(2, 2)), wide), means)

    def to_nibbles(x):
        return tosa.rescale(tosa.conv2d(x, np.int8([[[[1]]]]), np.int32([0])), 1 << 30, 30, "int4")

    assert_array_equal(every_way(to_nibbles, image).astype(np.int8), image.clip(-8, 7))


def from_vendors_tools(op, table, fields, dtype="FP32"):
    tensors = [files.tensor(name, [2], dtype) for name in "xy"]
    main = files.block([files.operator(op, "x", "y", table, **fields)], tensors, "x", "y")
    return files.flatc_binary(files.graph_tree("1.1", main), HERE, SCHEMA)


def check_what_has_no_meaning_yet():
    x = np.float32([1, np.nan])
    for call in (
        lambda: halve(HALVES, rounding_mode="STOCHASTIC"),
        lambda: tosa.trace(lambda x: halve(x, rounding_mode="TO_ZERO"), HALVES),
        lambda: tosa.maximum(x, x, nan_mode="AS_ZERO"),
        lambda: tosa.Session(from_vendors_tools("UNSTATED", "Unstated", {})),
    ):
        with pytest.raises(tosa.UnsupportedError, match="meaning"):
            call()
    with pytest.raises(tosa.UnsupportedError, match="ACME_INT2 has no `bits`"):
        tosa.dtypes.bits(tosa.dtypes.from_code(64, "1.1-acme"))
    data = from_vendors_tools("REDUCE_MAX", "ReduceMax", {"nan_mode": "AS_ZERO"})
    with pytest.raises(tosa.UnsupportedError, match="nan_mode=AS_ZERO"):
        tosa.Session(data)
    again = tosa.load(data).to_bytes()
    assert stored_operators(again)["REDUCE_MAX"]["nan_mode"] == "AS_ZERO"

    operands = [c_calls.tensor(one) for one in (HALVES, np.int32([1 << 30]), np.int8([31]))]
    for value, error in ((129, c_calls.UNSUPPORTED), (100, c_calls.INVALID)):
        stated, context = c_calls.attributes(Op.RESCALE, rounding_mode=value), c_calls.context()
        assert c_calls.run(Op.RESCALE, operands, stated, [c_calls.output(2)], context) == 2
        assert context.error == error

    tree = flatc_reads(tosa.trace(convolved, IMAGE[..., :1]).to_bytes("1.1"))
    (conv,) = [one for one in tree["regions"][0]["blocks"][0]["operators"] if one["op"] == "CONV2D"]
    conv["attribute"] |= {"gains": [0.5], "seed": 1 << 63}
    graph = tosa.load(files.flatc_binary(tree, HERE, SCHEMA))
    with pytest.raises(tosa.UnsupportedError, match=r"gains=\(0.5,\)"):
        tosa.Session(graph)
    assert stored_operators(graph.to_bytes())["CONV2D"] == conv["attribute"]
    tree["regions"][0]["blocks"][0]["operators"][0]["attribute"] = {"bank": 1}
    with pytest.raises(tosa.UnsupportedError, match=r"CONST .* sets bank"):
        tosa.load(files.flatc_binary(tree, HERE, SCHEMA))


def check_standard_files():
    image = IMAGE[..., :1]
    graph = tosa.trace(convolved, image)
    for version in (None, "1.1", "1.1-acme"):
        data = graph.to_bytes(version)
        assert data == Path(f"standard-{'1.1' if version else '1.0'}.tosa").read_bytes()
        assert tosa.load(data).version == ("1.1" if version else "1.0")
        assert_array_equal(arm_run(data, [image])[0], convolved(image))
    for name in ("graph", "released"):
        old = pickle.loads(Path(f"{name}.pickle").read_bytes())
        (rescale, *_) = [one for one in old.operators if one.op is Op.RESCALE]
        assert rescale.attribute.narrow_range is False
        tosa.Session(old.to_bytes())
    assert pickle.loads(Path("graph.pickle").read_bytes()).operators == graph.operators
    Path("plain.pickle").write_bytes(pickle.dumps(graph))


def save_files_of_the_fork():
    for name, function, example in (
        ("field", lambda x: halve(x, narrow_range=True), HALVES),
        ("value", lambda x: halve(x, rounding_mode="HALF_EVEN"), HALVES),
        ("operator", tosa.leaky_relu, np.float32([1])),
        ("row", lambda x: tosa.abs(x), np.int8([1])),
    ):
        graph = tosa.trace(function, example)
        graph.save(f"fork-{name}.tosa")
        assert tosa.load(f"fork-{name}.tosa").version == "1.1-acme"
        Path(f"fork-{name}.pickle").write_bytes(pickle.dumps(tosa.load(f"fork-{name}.tosa")))
        for version in ("1.0", "1.1", "1.2"):
            with pytest.raises(tosa.UnsupportedError, match=f"cannot write TOSA {version}"):
                graph.to_bytes(version)
        tree = flatc_reads(graph.to_bytes())
        del tree["compatibility"]
        unmarked = files.flatc_binary(tree, HERE, SCHEMA)
        Path(f"unmarked-{name}.tosa").write_bytes(unmarked)
        for source in (unmarked, json.dumps(tree).encode()):
            assert tosa.load(source).version == "1.1-acme"
            assert_array_equal(tosa.Session(source).run([example])[0], function(example))


def check_following_arm():
    """Arm's `saturate` has the slot that `narrow_range` has in 1.1-acme."""
    graph = tosa.load("fork-field.tosa")
    merged = graph.to_bytes("1.2-acme")
    stored = stored_operators(merged, "merged.fbs")["RESCALE"]
    assert stored["narrow_range"] is True and "saturate" not in stored
    assert tosa.load(merged).version == "1.2-acme"
    assert tosa.Session(merged).run([HALVES])[0].min() == -127
    tree = flatc_reads(tosa.trace(halve, HALVES).to_bytes("1.2"), "arm.fbs")
    tree["regions"][0]["blocks"][0]["operators"][-1]["attribute"]["saturate"] = True
    arms = tosa.load(files.flatc_binary(tree, HERE, "arm.fbs"))
    assert (arms.version, arms.operators[-1].attribute.narrow_range) == ("1.2", False)
    with pytest.raises(tosa.UnsupportedError, match="saturate=True"):
        tosa.Session(arms)


EXTREMES = {"bool": (True, False), "float": (float(np.float32(0.1)), -np.inf)}
EXTREMES["double"] = (0.1, -1.7e308)
for _kind, _held in zip(SCALARS[1:9], "bBhHiIqQ", strict=True):
    EXTREMES[_kind] = (np.iinfo(_held).max, np.iinfo(_held).min)


def every_field(end):
    fields = {f"one_{kind}": values[end] for kind, values in EXTREMES.items()}
    return fields | {f"many_{kind}": values for kind, values in EXTREMES.items()}


def check_fields_of_every_type():
    x = np.int64([0, 5])
    for end in (0, 1):
        fields = every_field(end) | {"one_long": (1 << 40, -1 << 63)[end]}
        fields["one_byte"] = 127
        total = fields["one_long"] + fields["one_uint"] + 127
        function = lambda x: tosa.every_field(x, **fields)  # noqa: B023, E731
        assert every_way(function, x).tolist() == [total, total + 5]
        data = tosa.trace(function, x).to_bytes()
        assert dict(tosa.load(data).operators[0].fields) == fields
        assert tosa.load(data).operators[0].attribute == attributes.EveryFieldAttribute(**fields)
        # flatc prints floats short, so it writes the file here.
        made = from_vendors_tools("EVERY_FIELD", "EveryField", finite(fields), "INT64")
        assert dict(tosa.load(made).operators[0].fields) == finite(fields)
        stored = stored_operators(tosa.load(made).to_bytes())["EVERY_FIELD"]
        for name, value in fields.items():
            if "float" not in name and "double" not in name:
                assert stored.get(name, 0) == (list(value) if "many" in name else value), name

    fields = every_field(0)
    beyond = {kind: (high + 1, low - 1, 0.5) for kind, (high, low) in EXTREMES.items()}
    beyond |= {"bool": (2, -1), "float": (1e39,), "double": (10**400, "1")}
    for kind, values in beyond.items():
        for name, value in (
            pair for one in values for pair in ((f"one_{kind}", one), (f"many_{kind}", [one]))
        ):
            with pytest.raises(tosa.ValidationError, match=name):
                tosa.every_field(x, **fields | {name: value})
    for change, message in (
        ({"one_ulong": 18446744073709551000}, "huge"),
        ({"many_ulong": [18446744073709551000]}, "huge"),
        ({"many_double": [1e-300]}, "tiny"),
        ({"many_float": np.float32([0.25])}, "tiny"),
    ):
        with pytest.raises(tosa.ValidationError, match=message):
            tosa.every_field(x, **fields | change)

    graph = tosa.trace(lambda x: tosa.leaky_relu(x, alpha=0.1), np.float32([1]))
    assert graph.operators == tosa.load(graph.to_bytes()).operators

    result, stated = (
        c_calls.output(),
        c_calls.attributes(Op.EVERY_FIELD, **fields | {"one_long": 1}),
    )
    assert c_calls.run(Op.EVERY_FIELD, [c_calls.tensor(x)], stated, [result], None) == 0
    assert c_calls.values(result).tolist() == [(1 << 32) + 127, (1 << 32) + 132]
    for change in ({"many_float": [0.25]}, {"many_double": [1e-300]}, {"one_ubyte": 256}):
        stated = c_calls.attributes(Op.EVERY_FIELD, **fields | change)
        assert c_calls.run(Op.EVERY_FIELD, [c_calls.tensor(x)], stated, [result], None) == 2
    assert ctypes.sizeof(stated) == 8 + 11 * 8 + 11 * 16


def finite(fields):
    """JSON has no infinity."""
    return fields | {"many_float": (0.5, -3.0), "one_float": 0.5}


def depth_to_space(image, block):
    n, h, w, c = image.shape
    split = image.reshape(n, h, w, block, block, c // block**2)
    return split.transpose(0, 1, 3, 2, 4, 5).reshape(n, h * block, w * block, -1)


def check_composites_in_files():
    def network(x):
        return tosa.depth_to_space(tosa.clamp(x, 0, 40), 2)

    expected = depth_to_space(np.clip(IMAGE, 0, 40), 2)
    assert_array_equal(every_way(network, IMAGE), expected, strict=True)
    graph = tosa.trace(network, IMAGE)
    assert [one.op for one in graph.operators] == [Op.CLAMP, Op.DEPTH_TO_SPACE]
    for version in (None, "1.1-acme"):
        stored = stored_operators(graph.to_bytes(version))
        assert (list(stored), stored["DEPTH_TO_SPACE"]["block"]) == (["CLAMP", "DEPTH_TO_SPACE"], 2)
    assert not tosa.validate(graph.to_bytes()).faults
    assert_array_equal(arm_run(tosa.load(graph.to_bytes()).to_bytes("1.0"), [IMAGE])[0], expected)
    assert_array_equal(tosa.Session(graph.to_bytes("0.80")).run([IMAGE])[0], expected)
    channels_first = tosa.trace(lambda x: tosa.depth_to_space(x, 2, order="CRD"), IMAGE)
    assert stored_operators(channels_first.to_bytes())["DEPTH_TO_SPACE"]["order"] == "CRD"

    def branch(choice, x):
        return tosa.cond_if(choice, [x], network, lambda x: network(tosa.reverse(x, 1)))

    nested = tosa.trace(branch, np.array(True), IMAGE)
    dynamic = tosa.trace(network, tosa.placeholder((None, 2, 3, 8), np.int8))
    batch = np.concatenate([IMAGE, IMAGE])
    for version in (None, "1.1"):
        (found,) = tosa.Session(nested.to_bytes(version)).run([np.array(True), IMAGE])
        assert_array_equal(found, expected)
        session = tosa.Session(dynamic.to_bytes(version))
        assert_array_equal(session.run([batch])[0], np.concatenate([expected, expected]))
        assert_array_equal(session.run([IMAGE])[0], expected)
    assert tosa.load(nested.to_bytes()).version == "1.1-acme"


def check_validate_names_the_fork():
    for name, named in (("fork-field", True), ("standard-1.1", False)):
        command = [sys.executable, "-m", "tosa_api", "validate", f"{name}.tosa"]
        assert ("version: 1.1-acme" in subprocess.check_output(command, text=True)) == named


def check_composites_are_named():
    def network(a, b):
        return tosa.negate(tosa.bounded_sum(a, b, limit=7))

    a = np.int32([1, 9])
    assert every_way(network, a, a).tolist() == [-2, -7]
    graph = tosa.trace(network, a, a)
    assert [one.op for one in graph.operators][::2] == [Op.BOUNDED_SUM, Op.NEGATE]
    for kernels in ("tuned", "reference"):
        with pytest.raises(tosa.UnpredictableError, match=r"^BOUNDED_SUM \(operator 0 of 'main'"):
            tosa.Session(graph, kernels=kernels).run([a, np.int32([0, 2**31 - 1])])
        steps = tosa.tools.profile(graph, runs=1, kernels=kernels).steps
        assert [name for step in steps for name in step.operators] == ["BOUNDED_SUM", "NEGATE"]
        assert len(steps) == (1 if kernels == "tuned" else 2)
    x = np.float32([[[1, 2, 3], [4, 5, 6]]])
    assert_array_equal(every_way(lambda x: tosa.matmul(*tosa.gram(x)), x), x @ x.swapaxes(1, 2) @ x)
    gram = tosa.trace(tosa.gram, x)
    assert tosa.tools.inspect(gram).macs == tosa.tools.profile(gram, runs=1).macs == 12
    with pytest.raises(tosa.ValidationError, match=r"DEPTH_TO_SPACE: block 3 does not suit"):
        tosa.trace(lambda x: tosa.depth_to_space(x, 3), IMAGE)
    with pytest.raises(tosa.ValidationError, match=r"BOUNDED_SUM.*limit 40000 does not fit int16"):
        tosa.trace(lambda a: tosa.bounded_sum(a, a, limit=40000), a)
    wrong = tosa.load(from_vendors_tools("DEPTH_TO_SPACE", "DepthToSpace", {"block": 2}))
    (fault,) = tosa.validate(wrong).faults
    assert str(fault).startswith("DEPTH_TO_SPACE (operator 0 of 'main'")
