"""A short, fixed run of each reader's fuzzer. `make fuzz` is the long one."""

import random

import pytest
from codegen.load import load_spec
from codegen.source import SpecError
from fuzz.readers import READERS, could_leave

COPIES = {
    "tosa": 300,
    "json": 200,
    "mlir": 200,
    "pte": 200,
    "tflite": 200,
    "desc": 60,
    "spec": 4,
    "schema": 20,
}


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_ends_in_a_result_or_our_error(name, tmp_path):
    reader, chance = READERS[name], random.Random(0)
    seeds = reader.seeds()
    assert seeds
    for _ in range(COPIES[name]):
        reader.read(reader.damage(chance.choice(seeds), chance), tmp_path)


def test_a_fuzzed_descriptor_cannot_name_a_file_outside_its_folder():
    for path in ("/x", r"\/x", r"\u002fx", "../x", r"a/\u002e./b"):
        assert could_leave(f'{{"ofm_file": ["{path}"]}}'.encode())
    assert not could_leave(b'{"ofm_file": ["a/b.npy"]}')


@pytest.mark.parametrize(("copies", "levels"), [(9, 30), (1, 1200)])
def test_aliases_in_a_spec_cannot_unfold_without_end(copies, levels, tmp_path):
    lines = [f"- &a{n + 1} [{f'*a{n}, ' * copies}]" for n in range(levels)]
    with pytest.raises(SpecError, match="aliases unfold too far"):
        load_spec(tmp_path / "spec.yaml", "\n".join(["- &a0 x", *lines]))
