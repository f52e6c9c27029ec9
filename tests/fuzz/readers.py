"""Each reader's seeds, and a function that gives it some bytes. Only a fault raises."""

import contextlib
import functools
import json
import random
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
import yaml
from codegen import bump, render
from codegen.differences import differences, structure_differences
from codegen.fbs import read_schema
from codegen.load import load_spec
from codegen.source import SpecError
from fuzz.damage import damage_text, damage_words, ones_for
from support import ROOT, command, pte_programs
from support.any_calls import OPERATORS, Caller, traced
from support.file_checks import VERSIONS, small_network
from support.foreign_models import CUSTOM_MLIR, tflite_classifier
from support.spec_calls import SPEC
from support.spec_copies import SPEC_TEXT, arm_file

import tosa_api as tosa
from tosa_api import npy
from tosa_api.analysis.foresight import faults
from tosa_api.formats import tflite
from tosa_api.serial import flat

LARGEST_SEED = 4000  # bytes
LARGEST_INPUT = 1 << 22  # elements


class Reader(NamedTuple):
    seeds: Callable[[], list[bytes]]
    read: Callable[[bytes, Path], None]  # the path is a scratch folder
    damage: Callable[[bytes, random.Random], bytes]


def rarely(data, one_in):
    """Slow steps are kept for some inputs, and always the same ones."""
    return zlib.crc32(data) % one_in == 0


@functools.cache
def graph_seeds():
    """A file for each operator, in each version that can hold it."""
    graphs, seeds, chance = [small_network()[0]], [], random.Random(0)
    for op in OPERATORS:
        for _ in range(2):
            with contextlib.suppress(tosa.TosaError):
                graphs.append(traced(op, Caller(chance, op, sizes=(1, 2, 3)).valid(), chance)[0])
    for graph in graphs:
        for version in VERSIONS:
            with contextlib.suppress(tosa.UnsupportedError):
                seeds.append(graph.to_bytes(version))
    return [seed for seed in seeds if len(seed) < LARGEST_SEED]


def json_seeds():
    documents = [flat.decode(memoryview(s), flat.Budget(len(s)))[0] for s in graph_seeds()]
    return [json.dumps(document, default=list).encode() for document in documents]


def mlir_seeds():
    """Our generic form, and the custom ones that we never write."""
    seeds = [CUSTOM_MLIR]
    for seed in graph_seeds():
        with contextlib.suppress(tosa.TosaError):
            seeds.append(tosa.load(seed).to_bytes(format="mlir"))
    return [seed for seed in seeds if len(seed) < LARGEST_SEED]


def read_tflite(data, _):
    """Our own part of it: the converter is another program, and takes a process for each file."""
    with contextlib.suppress(tosa.TosaError):
        tflite.subgraphs_of(memoryview(data))


def pte_seeds():
    programs = (
        [pte_programs.crossed()],
        [pte_programs.crossed_with_codes(), *pte_programs.crossed_getters()],
        [pte_programs.in_two_parts()],
    )
    return [pte_programs.program(*one, inline=flag) for one in programs for flag in (False, True)]


def read_pte(data, scratch):
    read_graph(data, scratch)
    with contextlib.suppress(tosa.TosaError):
        for entry in range(len(tosa.entries(data)[:4])):
            read_graph(data, scratch, entry)


def read_graph(data, _, entry=None):
    """Load, validate, save, prepare and run."""
    try:
        graph = tosa.load(data, entry=entry)
    except tosa.TosaError:
        return
    choices = random.Random(data)
    faults(graph._block, graph.version, choices.choice([None, "8K"]))
    with contextlib.suppress(tosa.TosaError):
        graph.to_bytes(choices.choice(VERSIONS), format=choices.choice([None, "json", "mlir"]))
    with contextlib.suppress(tosa.TosaError):
        options = choices.choice([{}, {}, {"kernels": "reference"}, {"precise": True}])
        session = tosa.Session(graph, threads=1, **options)
        inputs = ones_for(session)
        if sum(one.size for one in inputs) < LARGEST_INPUT:
            session.run(inputs, timeout=0.2)


def descriptor_seeds():
    files = {"tosa_file": "graph.tosa", "ifm_file": ["0.npy", "1.npy"], "ofm_file": ["out.npy"]}
    plain = files | {"ifm_name": ["input_0", "input_1"], "ofm_name": ["output_0"]}
    variables = {"variable_name": ["last"], "variable_file": ["last.npy"]}
    needs = {"test_requirements": {"bounds_file_required": True}}
    return [json.dumps(one).encode() for one in (plain, plain | variables | needs)]


@functools.cache
def described_files():
    graph, inputs = small_network()
    arrays = {"0.npy": inputs[0], "1.npy": inputs[1], "last.npy": np.ones((1, 12), np.int8)}
    files = {name: npy.header(one.dtype, one.shape) + one.tobytes() for name, one in arrays.items()}
    return files | {"graph.tosa": graph.to_bytes()}


def could_leave(data):
    """Whether a descriptor holds any text that is a path out of its folder."""
    try:
        text = json.dumps(json.loads(data))
    except (ValueError, RecursionError):
        return False
    return '"/' in text or ".." in text


def read_descriptor(data, scratch):
    if could_leave(data):
        return
    folder = scratch / "test"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in (described_files() | {"desc.json": data}).items():
        (folder / name).write_bytes(content)
    switches = ("--precise_mode", "--initialize_variable_tensor_from_numpy")
    flags = [f"{switch}={rarely(data, 2 + index)}" for index, switch in enumerate(switches)]
    code, _, message = command("reference-model", "--test_desc", folder / "desc.json", *flags)
    assert code in (0, 1, 2) and bool(message) == bool(code)


def spec_seeds():
    """The spec, cut down to each of its operators. The whole takes a second to parse."""
    whole, seeds = yaml.load(SPEC_TEXT, yaml.CSafeLoader), []
    for name, entry in whole["ops"].items():
        versions = {
            key: version | {"ops": [op for op in version.get("ops", []) if op == name]}
            for key, version in whole["versions"].items()
        }
        small = whole | {"versions": versions, "shared": [], "ops": {name: entry}}
        text = yaml.dump(small, Dumper=yaml.CSafeDumper, default_flow_style=None, sort_keys=False)
        seeds.append(text.encode())
    return seeds


def damage_spec(data, chance):
    """Mostly in the operator, which has the expressions."""
    start = max(data.find(b"\nops:"), 0) if chance.random() < 0.8 else 0
    return data[:start] + damage_text(data[start:], chance)


def read_spec(data, scratch):
    (scratch / "spec.yaml").write_bytes(data)
    # PyYAML's parser in Python, which is not ours, would take most of the time.
    loader = yaml.SafeLoader if rarely(data, 16) else yaml.CSafeLoader
    with contextlib.suppress(SpecError), mock.patch.object(yaml, "SafeLoader", loader):
        render.render(load_spec(scratch / "spec.yaml"), ROOT)


def schema_seeds():
    own = b"""namespace tosa; file_identifier "TOSA";
    enum DType : uint32 { UNKNOWN = 0, BOOL, INT4 }
    enum Op : uint32 { UNKNOWN = 0, ARGMAX, NEW = 0x10 }
    union Attribute { ArgMaxAttribute, NewAttribute }
    table ArgMaxAttribute { axis: int32 = 1 (id: 0); old: [ubyte] (deprecated, id: 1); }
    table NewAttribute { type: DType; factor: float = 0.5; on: bool = true; }
    table TosaGraph { name: string; } root_type TosaGraph;
    """
    return [own, arm_file("tosa.fbs").read_bytes()]


def read_fbs(data, scratch):
    (scratch / "tosa.fbs").write_bytes(data)
    with contextlib.suppress(SpecError):
        schema = read_schema(scratch / "tosa.fbs")
        differences(SPEC, schema)
        structure_differences(ROOT, schema)
        if rarely(data, 100):
            bump.update(ROOT / "api_spec.yaml", SPEC, schema, "9.9")  # which writes nothing


READERS = {
    "tosa": Reader(graph_seeds, read_graph, damage_words),
    "json": Reader(json_seeds, read_graph, damage_text),
    "mlir": Reader(mlir_seeds, read_graph, damage_text),
    "pte": Reader(pte_seeds, read_pte, damage_words),
    "tflite": Reader(lambda: [tflite_classifier()], read_tflite, damage_words),
    "desc": Reader(descriptor_seeds, read_descriptor, damage_text),
    "spec": Reader(spec_seeds, read_spec, damage_spec),
    "schema": Reader(schema_seeds, read_fbs, damage_text),
}
