"""ExecuTorch programs: their delegates, and the order and scales of the ports."""

import struct
import tarfile
import warnings

import flatbuffers
import numpy as np
import pytest
from support import SHARED, needs_shared
from support import pte_programs as pte
from support.foreign_models import flat_table
from support.pte_programs import Method, crossed, crossed_getters, crossed_with_codes, pair, program

import tosa_api as tosa
from tosa_api.layers import Quantization

pytestmark = pytest.mark.filterwarnings("ignore:the exporter reordered")
CROSSED = [(0.25, 2), (0.5, 1), (4.0, -4), (2.0, 3)]
A, B = np.int8([5, -6]), np.int8([-7, 8])


def scales(data, entry=None):
    graph = tosa.load(data, entry=entry)
    found = [one.quantization for one in graph.inputs + graph.outputs]
    return [one and (one.scale, one.zero_point) for one in found]


def results(data, entry=None):
    return [one.tolist() for one in tosa.Session(tosa.load(data, entry=entry)).run([A, B])]


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize("prefix", [None, "", "forward_"])
def test_a_whole_method_gives_the_ports_its_scales(prefix, inline):
    methods = [crossed()] if prefix is None else [crossed_with_codes(), *crossed_getters(prefix)]
    data = program(*methods, inline=inline)
    assert tosa.entries(data) == ["forward/0"]
    for entry in (None, 0, "forward/0"):
        assert scales(data, entry) == CROSSED
        assert results(data, entry) == [[5, 0], [7, -8]]


def test_ports_in_another_order_than_the_methods_get_a_warning():
    with pytest.warns(
        UserWarning, match=r"arguments \[1, 0\], and its outputs the results \[1, 0\]"
    ):
        tosa.load(program(crossed()))
    method = Method()
    _, a, b = (method.input("int8") for _ in range(3))
    method.outputs = method.call(method.delegate(pair()), [a, b])
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert results(program(method)) == [[5, 0], [7, -8]]


def test_each_file_gets_its_own_warning(tmp_path):
    paths = [tmp_path / "a.pte", tmp_path / "b.pte"]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        for path in paths:
            path.write_bytes(program(crossed()))
            tosa.Session(path)
    assert [one.filename for one in caught] == list(map(str, paths))


def test_quantising_rounds_as_pytorch_does():
    method = Method()
    codes = method.quantize(method.input(), float(np.float32(0.3)), 0)
    method.call(method.delegate(pair()), [codes, codes])
    x, scale = np.float32((np.arange(-100, 100) + 0.5) * 0.3), np.float32(0.3)
    found = tosa.load(program(method), entry=0).inputs[0].quantization.quantize(x)
    assert found.tolist() == np.rint(x * (1 / scale)).tolist() != np.rint(x / scale).tolist()


def test_a_part_needs_its_entry_and_keeps_its_own_order():
    data = program(pte.in_two_parts())
    with pytest.raises(tosa.ValidationError, match=r"runs 'aten::sort'.*'forward/0', 'forward/1'"):
        tosa.load(data)
    assert scales(data, "forward/0") == [None] * 4
    assert scales(data, "forward/1") == [(0.5, 1), (0.5, 1), None, None]
    assert results(data, 1) == [[5, 0], [7, -8]]


def test_a_method_without_delegates_counts_as_the_host():
    other = Method("decode")
    other.outputs = [other.kernel("aten::topk", [other.input()])]
    with pytest.raises(tosa.ValidationError, match="aten::topk"):
        tosa.load(program(crossed(), other))


@pytest.mark.parametrize(
    "change",
    [
        lambda m: m.instruction(pte.JUMP, 0, 0),
        lambda m: m.instruction(pte.MOVE, 0, 1),
        lambda m: m.call(0, m.outputs),
        lambda m: m.outputs.append(m.inputs[0]),
        lambda m: m.outputs.append(m.outputs[0]),
        lambda m: m.outputs.pop(),
        lambda m: m.inputs.pop(),  # which leaves a constant
        lambda m: m.instructions.clear(),
    ],
)
def test_a_delegate_that_is_not_the_method_is_not_taken_for_it(change):
    method = crossed_with_codes()
    change(method)
    with pytest.raises(tosa.ValidationError, match="only part of this model"):
        tosa.load(program(method))
    assert results(program(method), 0) == [[5, 0], [7, -8]]


def test_unused_inputs_and_freed_values_leave_a_method_whole():
    method = crossed_with_codes()
    method.inputs.insert(0, method.value("int8"))
    method.instruction(pte.FREE, 0, 0)
    stated = pte.getters(input0_scale=9.0, input0_zp=9, input1_scale=0.5, input1_zp=1)
    assert scales(program(method, *stated)) == [None, (0.5, 1), None, None]


def test_a_requantised_input_has_the_delegates_scale():
    method = Method()
    a = method.quantize(method.dequantize(method.input("uint8"), 8.0, 128), 0.5, 1)
    method.outputs = method.call(method.delegate(pair()), [a, method.input("int8")])
    stated = pte.getters(input0_scale=8.0, input0_zp=128)
    assert scales(program(method, *stated)) == [(0.5, 1), None, None, None]


def test_a_delegate_called_twice_keeps_the_scales_that_agree():
    method = crossed()
    a, b = (method.quantize(x, 0.25, 2) for x in method.inputs)
    method.dequantize(method.call(0, [b, a])[0], 4.0, -4)
    assert scales(program(method), 0) == [(0.25, 2), None, (4.0, -4), None]


def test_a_scale_in_doubt_is_none():
    method = crossed_with_codes()
    method.dequantize(method.outputs[0], 3.0, 3)  # not what the getter says
    method.kernel("aten::relu", [method.inputs[0]])
    assert scales(program(method, *crossed_getters()), 0) == [(0.25, 2), None, (4.0, -4), None]
    no_zero_points = crossed_getters()[::2]
    assert scales(program(crossed_with_codes(), *no_zero_points)) == [None] * 4


@pytest.mark.parametrize(
    "stated", [(0.0, 0), (float("nan"), 0), (0.5, 300), ("float32", 0), (0.5, 0, "uint8")]
)
def test_a_scale_that_does_not_fit_its_port_is_none(stated):
    method = Method()
    codes = [method.quantize(method.input(), *one) for one in (stated, (0.5, 1))]
    method.outputs = method.call(method.delegate(pair()), codes)
    assert scales(program(method)) == [None, (0.5, 1), None, None]


def test_a_call_with_more_arguments_than_ports_gives_no_scale():
    method = Method()
    codes = [method.quantize(method.input(), scale, 0) for scale in (1.0, 2.0, 3.0)]
    method.outputs = method.call(method.delegate(pair()), codes)
    assert scales(program(method), 0) == [None] * 4
    with pytest.raises(tosa.ValidationError, match="only part"):
        tosa.load(program(method))


def test_getters_belong_to_one_method():
    methods = crossed_with_codes(), crossed_with_codes("other")
    data = program(*methods, *crossed_getters())
    assert (scales(data, "forward/0"), scales(data, "other/0")) == (CROSSED, [None] * 4)
    data = program(*methods, *crossed_getters("other_"))
    assert (scales(data, "forward/0"), scales(data, "other/0")) == ([None] * 4, CROSSED)
    assert scales(program(methods[1], *crossed_getters())) == CROSSED
    with pytest.raises(tosa.ValidationError, match="several entries"):
        tosa.load(data)


def test_an_updated_buffer_shifts_the_getters_of_outputs():
    method = crossed_with_codes()
    method.kernel("aten::copy_", [method.value("float32")])
    assert scales(program(method, *crossed_getters()), 0) == [(0.25, 2), (0.5, 1), None, None]


def test_an_unsigned_port():
    def signed(x):
        return tosa.rescale(x, 1 << 30, 30, out_dtype=np.int8, input_zp=128)

    method = Method()
    delegate = method.delegate(tosa.trace(signed, np.zeros(2, np.uint8)).to_bytes())
    codes = method.quantize(method.input(), 0.5, 200, "uint8")
    method.outputs = method.call(delegate, [codes], ["int8"])
    (port,) = tosa.load(program(method)).inputs
    assert port.quantization == Quantization(0.5, 200, dtype=np.uint8)


@pytest.mark.parametrize("backend", ["EthosUBackend", "VgfBackend", "XnnpackBackend"])
def test_another_backend_is_named(backend):
    method = crossed()
    method.delegates[0] = backend, pair()
    method.kernel("aten::sort", method.outputs)
    with pytest.raises(tosa.UnsupportedError, match=f"'forward/0' is for '{backend}'.*Partitioner"):
        tosa.load(program(method))
    method.delegate(pair())
    assert results(program(method), "forward/1") == [[5, 0], [7, -8]]
    with pytest.raises(tosa.UnsupportedError, match=backend):
        tosa.load(program(method), entry=0)


def test_a_program_without_delegates():
    method = Method()
    method.kernel("aten::add", [method.input()])
    with pytest.raises(tosa.UnsupportedError, match=r"no delegate.*aten::add"):
        tosa.load(program(method, inline=True))


@pytest.mark.parametrize("inline", [False, True])
def test_a_truncated_program(inline):
    data = program(crossed(), inline=inline)
    for size in [*range(8, 48), *range(48, len(data) - 8, 13)]:
        with pytest.raises(tosa.FormatError):
            tosa.load(data[:size])


@pytest.mark.parametrize(
    "change",
    [
        lambda m: m.inputs.append(-1),
        lambda m: m.call(0, [999]),
        lambda m: m.call(1, []),
        lambda m: m.instruction(pte.KERNEL, -1, [0] * 4),
        lambda m: m.kernel(pte.QUANTIZE, []),
        lambda m: m.instruction(9, 0, 0),
        lambda m: m.instructions.append({}),
        lambda m: m.delegates.insert(0, ("TOSABackend", b"{}")),
        lambda m: m.delegates.insert(0, ("TOSABackend", pair()[:100])),
    ],
)
def test_a_damaged_method(change):
    method = crossed()
    change(method)
    with pytest.raises(tosa.FormatError):
        tosa.load(program(method), entry=0)


@pytest.mark.parametrize(("position", "number"), [(8, 0), (12, 4), (16, 1 << 30), (24, 0), (24, 8)])
def test_a_damaged_header(position, number):
    data = bytearray(program(crossed()))
    struct.pack_into("<I", data, position, number)
    with pytest.raises(tosa.FormatError, match=r"header|segment"):
        tosa.load(data)


def test_a_long_name_cannot_be_copied_for_each_of_many_delegates():
    builder = flatbuffers.Builder()
    builder.Finish(flat_table(builder, {1: [{0: "m" * 20_000, 7: [{}] * 2000}]}), b"ET12")
    with pytest.raises(tosa.LimitError, match="EXPANSION"):
        tosa.entries(bytes(builder.Output()))


@needs_shared
def test_the_scales_of_exported_programs():
    """The numbers are those that ExecuTorch's own deserialiser shows."""
    expected = {
        "conv_int8/model.pte": [(0.02159125544130802, 2), (0.004191196523606777, 39)],
        "integer_ports_int8/model.bin": [(0.018443649634718895, 14), (0.006039911415427923, -43)],
    }
    with tarfile.open(SHARED / "suites/formats.tar.xz") as archive:
        found = {
            name: scales(archive.extractfile(member).read())
            for member in archive
            for name in expected
            if member.name.endswith(name) and "refused" not in member.name
        }
    assert found == expected
