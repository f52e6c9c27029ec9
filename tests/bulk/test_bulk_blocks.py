"""Block-scaled samples and results."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import command
from support.block_graphs import (
    FP4,
    FP6,
    TYPES,
    assert_same,
    blocks,
    identity,
    layer,
    load,
    reals,
    save,
)
from support.bulk_support import bulk, interrupt

import tosa_api as tosa

COUNT = 12


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def row(tensor, index):
    return tosa.BlockScaled(tensor.values[index], tensor.scales[index])


def prepare(dtype):
    """The samples without their batch axis, and what they give."""
    graph, data = layer(dtype), blocks(dtype, COUNT, 2, 64)
    graph.save("model.tosa")
    results = [graph(row(data, slice(index, index + 1)))[0] for index in range(COUNT)]
    return data, [np.concatenate(parts) for parts in zip(*results, strict=True)]


def save_files(folder, data):
    os.makedirs(folder)
    for index in range(COUNT):
        save(f"{folder}/s{index}", row(data, index))


def save_named(folder, data):
    os.mkdir(folder)
    save(f"{folder}/x", data)


SAVERS = {
    "data.npy": lambda _, data: save("data", data),
    "named.npz": lambda path, data: np.savez(path, x=data.values, x_scale=data.scales),
    "other.npz": lambda path, data: np.savez(path, any=data.values, any_scale=data.scales),
    "files": save_files,
    "stacks": save_named,
    "folders": lambda path, data: save_files(f"{path}/x", data),
}


@pytest.mark.parametrize("path", SAVERS)
def test_every_source_runs_and_resumes(path, monkeypatch, capsys):
    data, expected = prepare(FP6)
    SAVERS[path](path, data)
    monkeypatch.setattr("tosa_api.bulk.job.CHECKPOINT_SECONDS", 0)
    interrupt(monkeypatch, path)
    assert bulk(path) == 0
    out, err = capsys.readouterr()
    assert "Resuming after" in out and "not read" not in err
    assert_same(load("out/y", FP6, (COUNT, 2, 32)), expected)
    assert np.load("out/y.npy").shape == (COUNT, 2, 24)


@pytest.mark.parametrize("dtype", TYPES)
def test_a_jobs_results_are_samples_for_the_next(dtype):
    identity(dtype, (None, 32)).save("model.tosa")
    save("data", data := blocks(dtype, COUNT, 32))
    assert bulk() == 0 and bulk("out/y.npy", out="again") == 0
    assert_same(load("again/y", dtype, (COUNT, 32)), data)


def test_changed_scales_are_other_inputs(monkeypatch, capsys):
    data, _ = prepare(FP4)
    save("data", data)
    interrupt(monkeypatch)
    np.save("data_scale.npy", data.scales[::-1])
    assert bulk() == 2
    assert "other inputs" in capsys.readouterr().err


def test_missing_and_misshapen_scales_are_named(capsys):
    data, _ = prepare(FP4)
    np.save("data.npy", data.values)
    np.savez("data.npz", x=data.values)
    save_files("files", data)
    os.remove("files/s3_scale.npy")
    for path, cause in (
        ("data.npy", "there is no 'data_scale.npy'"),
        ("data.npz", "there is no 'x_scale' in 'data.npz'"),
        ("files", "s3_scale.npy"),
    ):
        assert bulk(path) == 2
        assert cause in capsys.readouterr().err
    np.save("data_scale.npy", data.scales[..., :1])
    assert bulk() == 2
    assert "'x_scale' has shape" in capsys.readouterr().err
    assert not os.path.exists("out")


def test_a_skipped_sample_has_nan_scales():
    data, expected = prepare(FP4)
    save_files("files", data)
    os.remove("files/s3_scale.npy")
    assert bulk("files", "--errors", "skip") == 2
    found, failed = load("out/y", FP4, (COUNT, 2, 32)), np.load("out/y~failed.npy")
    assert failed.nonzero()[0].tolist() == [3] and np.isnan(found.dequantize()[3]).all()
    assert_same(row(found, ~failed), [part[~failed] for part in expected])


def test_scales_and_a_tensor_of_their_name_clash(capsys):
    x, names = blocks(FP4, 1, 32), ["y", "y_scale"]
    both = tosa.trace(lambda x: [tosa.identity(x), tosa.cast(x, np.float32)], x, output_names=names)
    both.save("model.tosa")
    save("data", blocks(FP4, COUNT, 32))
    assert bulk() == 2
    assert "both the scales of 'y'" in capsys.readouterr().err
    tosa.trace(lambda a, b: [tosa.identity(a), tosa.abs(b)], x, reals(1, 1), names=names).save(
        "model.tosa"
    )
    np.savez("data.npz", y=x.values, y_scale=x.scales)
    assert bulk("data.npz") == 2
    assert "both the scales of 'y'" in capsys.readouterr().err


def test_real_values_and_labels():
    identity(FP4, (1, 32)).save("model.tosa")
    np.save("data.npy", data := reals(COUNT, 32))
    expected = tosa.cast(tosa.cast(data, FP4), np.float32)
    np.save("labels.npy", expected.argmax(axis=1))
    job = (
        "bulk",
        "model.tosa",
        "data.npy",
        "--output-dir=out",
        "--quantize",
        "--labels=labels.npy",
    )
    assert "add --dequantize" in command(*job)[2]
    assert "top-1: 100.00%" in command(*job, "--dequantize")[1]
    np.testing.assert_array_equal(np.load("out/y.npy"), expected, strict=True)


def test_packed_scores_are_ranked_by_their_values():
    np.save("data.npy", data := reals(COUNT, 32))

    def values(x):
        return tosa.cast_to_block_scaled(x, out_dtype="fp4e2m1")[0]

    tosa.trace(values, data[:1]).save("model.tosa")
    np.save("labels.npy", values(data).astype(np.float32).argmax(axis=1))
    out = command("bulk", "model.tosa", "data.npy", "--output-dir=out", "--labels=labels.npy")[1]
    assert "top-1: 100.00%" in out


@pytest.mark.parametrize("shape", [(1, 64), (None, 64)])
def test_run_many_gives_blocks(shape):
    session = tosa.Session(identity(FP6, shape), threads=2)
    samples = [[blocks(FP6, 1, 64, seed=seed)] for seed in range(COUNT)]
    with ThreadPoolExecutor(2) as pool:
        for executor in (None, pool):
            results = session.run_many(samples, executor=executor)
            for (found,), (given,) in zip(results, samples, strict=True):
                assert_same(found, given)
