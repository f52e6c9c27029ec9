"""What Summary.draw puts in a picture."""

import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from support.bulk_support import HOSTILE, accumulator, network
from support.display_support import MARKUP, custom, named_chain

import tosa_api as tosa
from tosa_api import tools

pytest.importorskip("graphviz")
pytestmark = pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")


class Drawing:
    def __init__(self, graph, folder):
        tools.inspect(graph).draw(folder / "graph.svg")
        root = ElementTree.parse(folder / "graph.svg").getroot()
        self.width, self.height = (int(root.get(side)[:-2]) for side in ("width", "height"))
        self.tags = {one.tag.rpartition("}")[2] for one in root.iter()}
        self.texts = texts(root)
        self.boxes = [texts(one) for one in root.iter() if one.get("class") == "node"]
        self.edges = sum(one.get("class") == "edge" for one in root.iter())
        titles = (one.get("{http://www.w3.org/1999/xlink}title", "") for one in root.iter())
        self.tooltips = "\n".join(titles)


def texts(element):
    return [one.text.strip() for one in element.iter() if one.tag.endswith("}text")]


def test_a_layer_is_one_box(tmp_path):
    drawing = Drawing(network(), tmp_path)
    assert (len(drawing.boxes), drawing.edges) == (5, 4)
    assert drawing.boxes[1] == [
        *("CONV2D", "pad 1,1,1,1, stride 1x1", "weight int8 [4, 3, 3, 4]"),
        *("RESCALE", "scale 0.003906", "CLAMP", "min_val -100, max_val 100"),
        *("clamped0", "int8 [1, 8, 8, 4]"),
    ]
    assert "writes conv0: int32" in drawing.tooltips and "net/block0" in drawing.tooltips


def test_strides_and_channels_scales(tmp_path):
    def layer(x):
        sums = tosa.conv2d(x, np.ones((2, 1, 1, 1), np.int8), np.int32([0, 0]), stride=(2, 1))
        return tosa.rescale(sums, [1 << 30, 3 << 29], [32, 31], np.int8, output_zp=-3)

    text = " ".join(Drawing(tosa.trace(layer, np.zeros((1, 3, 3, 1), np.int8)), tmp_path).texts)
    assert "stride 2x1" in text and "scale 0.25 to 0.75, output_zp -3" in text


def test_an_unsigned_zero_point(tmp_path):
    graph = tosa.trace(lambda x: tosa.rescale(x, 1 << 30, 30, np.int8, input_zp=200), np.uint8([0]))
    assert "input_zp 200" in " ".join(Drawing(graph, tmp_path).texts)


def test_a_tensor_that_others_see_ends_its_box(tmp_path):
    def fork(x):
        shared = tosa.abs(x)
        result = tosa.add(tosa.exp(shared), shared)
        return result, tosa.ceil(result)

    boxes = Drawing(tosa.trace(fork, np.float32([1])), tmp_path).boxes
    assert {"ABS", "EXP", "ADD", "CEIL"} <= {box[0] for box in boxes}


def test_a_long_graph_wraps_and_loses_nothing(tmp_path):
    def residual(x):
        y = x
        for _ in range(100):
            y = tosa.add(y, tosa.exp(y))
        return tosa.sub(y, x)

    drawing = Drawing(tosa.trace(residual, np.float32([1])), tmp_path)
    assert drawing.height < 2000 and drawing.width < 3000
    assert (drawing.texts.count("ADD"), drawing.texts.count("EXP")) == (100, 100)
    leaving, arriving = (
        [box[0] for box in drawing.boxes if box[1].startswith(words)]
        for words in ("to column", "from column")
    )
    assert leaving and set(leaving) == set(arriving)
    assert drawing.edges == 100 * 3 + 2 + 1 + len(leaving)


def test_regions_and_variables(tmp_path):
    def choose(x):
        return tosa.cond_if(tosa.greater(x, 0), [x], tosa.identity, tosa.negate)

    found = Drawing(tosa.trace(choose, np.int32([0])), tmp_path).texts
    assert {"COND_IF", "NEGATE", "IDENTITY"} <= set(found)
    assert found[found.index("COND_IF") + 1].startswith("then_graph: region")
    assert sum(text.startswith("region ") for text in found) == 2
    assert {"VARIABLE_READ", "VARIABLE_WRITE"} <= set(Drawing(accumulator(), tmp_path).texts)


@pytest.mark.parametrize("name", HOSTILE + MARKUP)
def test_a_files_text_stays_text(name, tmp_path):
    drawing, shown = Drawing(custom(name), tmp_path), ascii(name)[1:-1]
    shown = name if name.isprintable() else shown.replace("\\\\", "\\")
    assert shown in drawing.texts
    assert f"operator_name {shown}" in " ".join(drawing.texts)
    assert f"from {shown}" in drawing.tooltips
    assert drawing.tags <= {"svg", "g", "a", "title", "text", "path", "polygon"}


def test_names_stay_text_across_columns(tmp_path):
    names = [f"{name}{number}" for number in range(30) for name in MARKUP]
    assert "from column 1" in Drawing(named_chain(names), tmp_path).texts


def test_an_invalid_graph_is_drawn(tmp_path):
    builder = tosa.Builder()
    builder.input("", (2,), np.int32)
    builder.constant("c", np.float32([1, 2, 3]))
    attribute = tosa.attributes.RescaleAttribute(scale32=True, per_channel=False)
    builder.add(tosa.Op.RESCALE, ["", "c"], {"y": ((2,), np.int8)}, attribute=attribute)
    graph = builder.build(["y"])
    assert "multiplier fp32 [3]" in Drawing(graph, tmp_path).texts
    assert "multiplier fp32 [3]" in graph._repr_html_()
