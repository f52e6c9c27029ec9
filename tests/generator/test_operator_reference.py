"""The examples in docs/operators.md, against the results that the page states for them."""

import re

import ml_dtypes
import numpy as np
import pytest
from support import ROOT
from support.spec_calls import OURS, SPEC, as_list

import tosa_api as tosa

PAGE = (ROOT / "docs/operators.md").read_text(encoding="utf-8")
EXAMPLES = {
    name: (calls.splitlines(), result)
    for calls, name, result in re.findall(
        r"```python\n((?:tosa\..*\n)?tosa\.(\w+)\(.*\n)# gives (.*)\n```", PAGE
    )
}


def test_every_operator_of_tosa_has_an_example():
    runnable = {op.name.lower() for op in OURS if not SPEC.ops[op.name].unsupported}
    assert runnable - EXAMPLES.keys() == set()


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_gives_what_it_states(name):
    calls, stated = EXAMPLES[name]
    names = {"np": np, "ml_dtypes": ml_dtypes, "tosa": tosa}
    with tosa.variable_scope():
        found = [eval(call, names) for call in calls][-1]
    expected = eval(stated, names)
    assert type(found) is type(expected)
    for result, wanted in zip(as_list(found), as_list(expected), strict=True):
        np.testing.assert_array_equal(result, wanted, strict=True)
