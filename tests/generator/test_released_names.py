"""Whatever a user's entry could name in a release is still there."""

import pytest
import yaml
from codegen.core import Core
from support import ROOT
from support.spec_calls import SPEC
from support.spec_copies import SPEC_TEXT

CORE = Core.read(ROOT / "tosa_api/core")
RECORDS = sorted(ROOT.glob("tests/released/*/spec_names.yaml"))


@pytest.fixture(params=RECORDS, ids=lambda path: path.parent.name)
def released(request):
    return yaml.safe_load(request.param.read_text(encoding="utf-8"))


def test_every_anchor_remains(released):
    anchors = {getattr(event, "anchor", None) for event in yaml.parse(SPEC_TEXT)}
    assert set(released["anchors"]) - anchors == set()


def test_every_kernel_remains(released):
    assert set(released["kernels"]) - set(CORE.plain) - set(SPEC.folds) == set()


def test_every_field_of_a_struct_remains_with_its_length(released):
    for name, fields in released["structs"].items():
        assert fields.items() <= CORE.structs[name].items(), name
