"""Each faulty device violates the specification on one small graph, and is right on another."""

import json
import subprocess
import sys

import numpy as np
import pytest
from support import faulty_devices
from support.fault_witnesses import WITNESSES
from support.faults.device import wide
from support.faulty_devices import FAULTS, run

import tosa_api as tosa
from tosa_api import npy


def flags(case, folder):
    """Write a case in Arm's layout, and give the flags that run it."""
    graph = case.graph()
    graph.save(folder / "test.tosa", version="1.0", check=False)
    files = [f"input{index}.npy" for index in range(len(case.inputs))]
    for file, array in zip(files, case.inputs, strict=True):
        npy.write(folder / file, array)
    description = {
        "tosa_file": "test.tosa",
        "ifm_name": [tensor.name for tensor in graph.inputs],
        "ifm_file": files,
        "ofm_name": [graph.outputs[0].name],
        "ofm_file": ["result.npy"],
    }
    (folder / "desc.json").write_text(json.dumps(description))
    return ["--test_desc", str(folder / "desc.json"), "--tosa_level", "EIGHTK"], graph.outputs[0]


def complies(fault, case, folder):
    arguments, output = flags(case, folder)
    code = run(fault, arguments)
    if case.expected is None:
        assert code in (0, 2)
        return code == 2
    assert code == 0
    result = npy.read(folder / "result.npy")
    assert (result.shape, result.itemsize) == (output.shape, output.dtype.itemsize)
    found, expected = wide(result.view(output.dtype)).ravel(), np.ravel(case.expected)
    assert found.shape == expected.shape
    signs_agree = (np.signbit(found) == np.signbit(expected))[expected == 0].all()
    close = np.allclose(found, expected, rtol=0, atol=case.allowed, equal_nan=True)
    return close and (signs_agree or not case.signed_zero)


def test_every_fault_has_witnesses_and_a_report_of_its_own():
    assert WITNESSES.keys() == FAULTS.keys()
    assert len({fault.url for fault in FAULTS.values()}) == len(FAULTS) >= 30
    assert {op for one in FAULTS.values() for op in one.ops} <= {op.name.lower() for op in tosa.Op}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_shows_on_one_witness_only(name, tmp_path):
    wrong, right = WITNESSES[name]
    assert complies(None, wrong, tmp_path)
    assert not complies(FAULTS[name], wrong, tmp_path)
    assert complies(FAULTS[name], right, tmp_path)


def test_a_device_is_a_command(tmp_path):
    name = "clz_of_zero_is_all_ones"
    arguments, _ = flags(WITNESSES[name][0], tmp_path)
    (tmp_path / "out").mkdir()
    command = [sys.executable, faulty_devices.__file__, name, *arguments]
    subprocess.run([*command, "--output_dir", tmp_path / "out"], check=True)
    assert np.load(tmp_path / "out/result.npy").tolist() == [-1]
