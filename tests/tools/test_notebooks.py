"""How graphs and the tools' results display in a notebook."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from support.bulk_support import HOSTILE, mapped, network
from support.display_support import MARKUP, custom, named_chain

import tosa_api as tosa
from tosa_api import tools

X = np.int32([0, 0])
NAMES = [f"t{number}" for number in range(40)]
TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
OUR_TAGS = TABLE_TAGS | {"div", "p", "b", "ul", "li", "details", "summary"}


def page(shown):
    root = ElementTree.fromstring(shown._repr_html_())
    assert {one.tag for one in root.iter()} <= OUR_TAGS
    return root


def rows(table):
    return [[cell.text.strip() for cell in row] for row in table.find("tbody")]


def results(names, wrong_from):
    graph = named_chain(names)
    dump = {name: X + index + 1 + (index >= wrong_from) for index, name in enumerate(names)}
    return (
        graph,
        tools.inspect(graph),
        tools.compare(graph, [X], dump),
        tools.verify(graph, [X], dump | {"<i>stray": X}),
        tools.profile(graph, runs=1, kernels="reference"),
    )


def test_a_graph_shows_its_ends_and_operators():
    ends, operators = map(rows, page(network()).findall("table"))
    assert ends[0] == ["input", "image", "int8 [1, 8, 8, 4]"]
    assert [row[1] for row in operators] == ["CONV2D", "RESCALE", "CLAMP"] * 3
    assert "stride 1x1" in operators[0][-1] and operators[1][-1] == "scale 0.003906"


def test_what_is_wrong_comes_first():
    _, _, comparison, verdict, _ = results(NAMES, 30)
    assert [row[0] for row in rows(page(comparison).find("table"))] == NAMES[30:] + NAMES[:5]
    assert repr(comparison) == "<Comparison: 10 of 40 tensors differ, first 't30'>"
    first = rows(page(verdict).find("table"))[0]
    assert (first[0], first[-1]) == ("t30", "FAILED")
    assert "<i>stray" in "".join(page(verdict).itertext())


def test_an_agreement_owns_up_to_missing_outputs():
    comparison = tools.compare(named_chain(NAMES), [X], {"t0": X + 1})
    assert "outputs missing: 1" in repr(comparison)
    assert "lacks the output" in page(comparison).find("p/b").text


def test_long_names_leave_room_for_what_went_wrong():
    first, last = "a" * 600, "b" * 600
    graph = mapped(named_chain([first, last]), lambda one: one._replace(location="c" * 600))
    comparison = tools.compare(graph, [X], {last: X})
    headline = page(comparison).find("p/b").text
    assert "(ADD, from c" in headline and len(headline) < 250
    assert last in str(comparison)
    note = page(tools.verify(graph, [X], {last: X})).find("ul/li").text
    assert "(ADD, from c" in note and "breaks the rule exact: element [0] is 0" in note


def test_unpaired_tensors_do_not_hide_why_one_failed():
    dump = {"t0": X, "t1": np.int32([1, 2, 3])} | {f"stray{number}": X for number in range(600)}
    root = page(tools.compare(named_chain(NAMES), [X], dump))
    assert root.find("ul/li").text.startswith("'t1' could not be compared")
    assert any(one.text.startswith("Unpaired") for one in root.findall("ul/li"))


def test_one_of_a_thing_is_singular():
    graph = tosa.trace(tosa.abs, X)
    assert repr(graph) == "<Graph of 1 operator, traced>"
    assert "1 operator," in repr(tools.inspect(graph))
    assert "1 step," in repr(tools.profile(graph, runs=1))


def test_the_slowest_steps_come_first():
    profile = results(NAMES, 0)[-1]
    steps = tuple(replace(step, seconds=index) for index, step in enumerate(profile.steps))
    assert rows(page(replace(profile, steps=steps)).find("table"))[0][0] == "39"


def test_a_long_table_is_bounded_and_counts_the_rest():
    root = page(named_chain([f"t{number}" for number in range(600)]))
    assert len(rows(root.findall("table")[1])) == 15
    assert root.find("details/summary").text == "585 more"
    assert len(rows(root.find("details/table"))) == 485
    assert root.find("details/p").text == "100 more are not shown"


def test_a_repr_is_one_short_line():
    for one in results([f"{name}\n{'x' * 300}" for name in NAMES], 3):
        assert len(repr(one)) <= 100 and repr(one).isprintable()


@pytest.mark.parametrize("name", [one for one in HOSTILE + MARKUP if one.isprintable()])
def test_a_files_text_stays_text(name):
    for one in results([name], 0):
        assert name in "".join(page(one).itertext())
    assert f"operator_name {name}" in "".join(page(custom(name)).itertext())


def test_control_characters_are_spelt_out():
    assert "a\\x00\\n" in "".join(page(custom("a\0\n")).itertext())
