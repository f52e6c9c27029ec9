"""Whole networks: random ones against the plain kernels, and real ones against Arm's model."""

import numpy as np
import pytest
from support import ROOT, SHARED, arm_run, command, needs_arm, needs_shared, python, random_networks

import tosa_api as tosa
from tosa_api.core.runtime import supported_isas

MODELS = sorted(path.parent for path in SHARED.glob("models/*/expected_0.npy"))
LOGITS = {
    "tfl_mobilenetv2_int8": "layer_502",
    "tiny_resnet8_int8": "layer_128",
    "tiny_vww_int8": "layer_240",
    "tiny_kws_int8": "layer_101",
}


@pytest.mark.parametrize("isa", supported_isas())
def test_random_networks_agree_with_the_plain_kernels_in_values_and_errors(isa):
    failures = int(
        python(ROOT / "tests/support/random_networks.py", 0, 400, TOSA_API_ISA=isa).stdout
    )
    assert 10 < failures < 200  # both outcomes are well covered


@needs_arm
def test_random_networks_agree_with_arms_model():
    compared = 0
    for seed in range(60):
        graph, x = random_networks.network(seed)
        if isinstance(ours := random_networks.outcome(graph, x), list):
            assert [(array.shape, array.tobytes()) for array in arm_run(graph, [x])] == ours, seed
            compared += 1
    assert compared > 30


@needs_arm
def test_arms_model_runs_the_demos_graph(tmp_path):
    assert "2000 of 2000" in python(ROOT / "examples/demo.py", tmp_path).stdout
    images, scores = np.load(tmp_path / "images.npy"), np.load(tmp_path / "results/scores.npy")
    for image, ours in zip(images[:10], scores, strict=False):
        (arms,) = arm_run((tmp_path / "stripes.tosa").read_bytes(), [image[np.newaxis]])
        assert arms.ravel().tolist() == ours.ravel().tolist()


def assert_agrees(found, expected):
    if expected.dtype.kind == "f":
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-4 * np.abs(expected).max())
    else:
        np.testing.assert_array_equal(found.view(expected.dtype), expected)


def check_stored(folder, **options):
    session = tosa.Session(folder / "model.tosa", **options)
    x = np.load(folder / "input_0.npy")
    stored = {session.outputs[0].name: "expected_0.npy"}
    stored |= {LOGITS[folder.name]: "logits.npy"} if folder.name in LOGITS else {}
    results = session.run([x], outputs=list(stored))
    for found, file in zip(results, stored.values(), strict=True):
        assert_agrees(found, np.load(folder / file))
    return results[0].tobytes()


@pytest.mark.parametrize("folder", MODELS, ids=lambda folder: folder.name)
def test_real_networks_give_their_stored_results(folder):
    assert check_stored(folder, threads=1) == check_stored(folder, threads=2)
    check_stored(folder, kernels="reference")


@needs_shared
def test_real_networks_on_the_portable_kernels():
    program = (
        "from runtime.test_networks import *\n"
        "[check_stored(m, threads=n) for m in MODELS for n in (1, 2)]"
    )
    python("-c", program, TOSA_API_ISA="portable")


@needs_arm
@pytest.mark.parametrize("folder", MODELS, ids=lambda folder: folder.name)
def test_real_networks_agree_with_arms_model_on_another_input(folder):
    x = np.load(folder / "input_0.npy")
    x = np.random.default_rng(1).permutation(x.ravel()).reshape(x.shape)
    (expected,) = arm_run((folder / "model.tosa").read_bytes(), [x])
    assert_agrees(tosa.Session(folder / "model.tosa").run([x])[0], expected)


@needs_shared
@needs_arm
def test_the_dynamic_keyword_spotter_equals_the_static_one(tmp_path):
    model = tmp_path / "model.tosa"
    model.write_bytes((SHARED / "models/tiny_kws_dynamic_batch/model.tosa").read_bytes())
    dynamic, static = tosa.Session(model), tosa.Session(SHARED / "models/tiny_kws_int8/model.tosa")
    samples = np.random.default_rng(2).integers(
        -128, 128, (64, *static.inputs[0].shape[1:]), np.int8
    )
    expected = np.concatenate([static.run([sample[np.newaxis]])[0] for sample in samples])
    for batch in (1, 3, 64):
        assert_agrees(dynamic.run([samples[:batch]])[0], expected[:batch])
    shapes = f'{{"{dynamic.inputs[0].name}": {list(samples[:3].shape)}}}'
    (tmp_path / "case.json").write_text(f'{{"tosa_file": "model.tosa", "shapes": {shapes}}}')
    assert command("infer-shapes", tmp_path / "case.json")[0] == 0
    assert_agrees(
        arm_run((tmp_path / "resolved_model.tosa").read_bytes(), [samples[:3]])[0], expected[:3]
    )
