"""bulk --labels."""

import re
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support import command
from support.bulk_support import INT32_MAX, adder, interrupt, save_each
from support.scaled_models import codes_type, function, quantize

import tosa_api as tosa

RANDOM = np.random.default_rng(0)
X = RANDOM.integers(-3, 3, (200, 10), np.int32)  # with many ties
Y = RANDOM.integers(0, 10, 200)
HOT = np.eye(10, dtype=np.float32)[Y]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    adder(10).save("model.tosa")
    np.save("x.npy", X)
    np.save("y.npy", Y)


def bulk(arguments="x.npy --labels y.npy"):
    return command("bulk", "model.tosa", *arguments.split(), "--output-dir", "out")


def hits(arguments="x.npy --labels y.npy"):
    code, out, err = bulk(arguments)
    assert (code, err) == (0, "")
    return counts(out)


def counts(out):
    return [int(n.replace(",", "")) for n in re.findall(r"top-\d: \S+% \((\S+) of", out)]


def expected(scores=X, labels=Y):
    best = np.argsort(-scores.astype(np.float64), axis=1, kind="stable")[:, :5]
    return [(scores.argmax(axis=1) == labels).sum(), (best == labels[:, None]).any(axis=1).sum()]


def use(*types):
    Path("model.tosa").write_text(function(*types))


def test_the_report():
    one, five = expected()
    assert 0 < one < five < 200
    lines = [f"top-1: {one / 2:.2f}% ({one} of 200)", f"top-5: {five / 2:.2f}% ({five} of 200)"]
    assert bulk()[1].splitlines() == ["out/y.npy: 200 samples", *lines]
    assert hits() == [one, five]  # the job is finished, and runs again


@pytest.mark.parametrize(
    "labels",
    [
        *(Y.astype("u1"), Y[:, None].astype(">i2"), Y * 1.0),
        *(HOT, HOT > 0, HOT[:, None], np.asfortranarray(HOT)),
    ],
)
def test_labels_as_arrays(labels):
    np.save("y.npy", labels)
    assert hits() == expected()


@pytest.mark.parametrize(
    ("form", "between"), [("d", "\n"), ("d", "\r\n"), (".18e", "\n"), ("d", ", ")]
)
def test_labels_as_text(form, between):
    Path("y.txt").write_bytes(between.join(format(one, form) for one in Y).encode() + b"\n\n")
    assert hits("x.npy --labels y.txt") == expected()


@pytest.mark.parametrize(
    ("members", "labels"),
    [
        ({"x": X, "truth": Y}, "d.npz"),
        ({"labels": HOT, "images": X}, "./d.npz"),
        ({"x_test": X, "y_test": Y}, "d.npz"),
        ({"arr_0": X, "arr_1": Y}, "d.npz"),
        ({"a": Y, "b": X}, "d.npz:a"),
        ({"a": Y, "b": X}, "a"),
    ],
)
def test_one_archive_of_samples_and_labels(members, labels):
    np.savez_compressed("d.npz", **members)
    assert hits(f"d.npz --labels {labels}") == expected()


def test_an_archive_may_hold_more():
    np.savez("d.npz", images=X, labels=Y, classes=np.array(["cat", "dog"]))
    code, out, err = bulk("d.npz --labels d.npz")
    assert (code, counts(out)) == (0, expected())
    assert err == "tosa-api: not read as samples: 'd.npz:classes'\n"
    np.savez("d.npz", a=X, b=Y)
    assert "--labels d.npz:KEY" in bulk("d.npz --labels d.npz")[2]
    assert "but no 'c'" in bulk("d.npz --labels d.npz:c")[2]


def test_labels_among_the_samples_files():
    save_each("folder", X)
    np.save("folder/labels.npy", Y)
    assert hits("folder --labels folder/labels.npy") == expected()


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (Y[:-1], "has 199 labels, but there are 200 samples"),
        (Y[:0], "has 0 labels"),
        (Y + 1, "the label 10, but 'y' has 10 classes"),
        (Y - 1, "the label -1"),
        (Y + 0.5, "a whole number"),
        (Y * np.nan, "the label nan"),
        (Y.astype(str), "labels are class indices"),
        (np.zeros((200, 2, 5)), "labels are class indices"),
        (np.int32(3), "labels are class indices"),
        (HOT * 0.9, "not one-hot"),
        (np.eye(11)[Y], "one-hot over 11 classes"),
        ("3\ncat\n", "entry 2 is 'cat'"),
        ("0 3\n1 4\n", "one class index on each line"),
        ("3\n\n4\n", "entry 2 is ''"),
        ("", "has 0 labels"),
    ],
)
def test_bad_labels_are_refused_before_the_job(labels, message):
    is_text = isinstance(labels, str)
    Path("y.txt").write_text(labels) if is_text else np.savez("y.npz", labels)
    code, _, err = bulk(f"x.npy --labels y.{'txt' if is_text else 'npz'}")
    assert (code, message in err, Path("out").exists()) == (2, True, False), err


def test_the_labels_are_never_replaced():
    code, _, err = command("bulk", "model.tosa", "x.npy", "--labels", "y.npy", "--output-dir", ".")
    assert (code, "would change 'y.npy'" in err) == (2, True)
    assert np.array_equal(np.load("y.npy"), Y)


@pytest.mark.parametrize(
    ("element", "dtype"), [("ui8", np.uint8), ("f16", np.float16), ("bf16", ml_dtypes.bfloat16)]
)
def test_scores_of_other_types(element, dtype):
    use(f"tensor<?x1x10x{element}>")
    scores = (RANDOM.integers(0, 256, (9000, 10)) - 128 * (element != "ui8")).astype(dtype)
    labels = RANDOM.integers(0, 10, 9000)
    np.save("x.npy", scores[:, None])
    np.save("y.npy", labels)
    assert hits() == expected(scores, labels)


@pytest.mark.parametrize("flag", ["", "--dequantize"])
def test_codes_rank_as_their_values(flag):
    np.save("x.npy", X * 0.1)
    use(codes_type("1x10"))
    assert hits(f"x.npy --labels y.npy --quantize {flag}") == expected(quantize(X * 0.1))
    scales = np.arange(1.0, 11)
    use(f"tensor<1x10x!quant.uniform<i8:f32:1, {{{', '.join(map(str, scales))}}}>>")
    np.save("x.npy", np.int8(X))
    assert hits(f"x.npy --labels y.npy {flag}") == expected(X * scales)


def test_a_nan_ranks_as_in_argmax_and_is_reported():
    use("tensor<1x10xf32>")
    scores = np.where(X == 0, np.nan, X).astype(np.float32)
    np.save("x.npy", scores)
    out = bulk()[1]
    assert counts(out) == expected(np.nan_to_num(scores, nan=99))
    assert counts(out)[0] == (scores.argmax(axis=1) == Y).sum()
    assert out.endswith(f"np.argmax: {(X == 0).any(axis=1).sum()}\n")


def test_few_classes():
    adder(3).save("model.tosa")
    np.save("x.npy", X[:, :3])
    np.save("y.npy", Y % 3)
    out = bulk()[1]
    assert counts(out) == [expected(X[:, :3], Y % 3)[0], 200]
    assert "only 3 classes" in out


def test_several_outputs_and_an_argmax():
    both = tosa.trace(lambda x: (tosa.add(x, 1), tosa.argmax(x, 1)), X[:1], output_names=["s", "c"])
    both.save("model.tosa")
    assert "choose one with --output" in bulk()[2]
    assert hits("x.npy --labels y.npy --output s") == expected()
    assert hits("x.npy --labels y.npy --output c") == expected()[:1]
    np.save("y.npy", Y + 1)
    assert "has 10 classes" in bulk("x.npy --labels y.npy --output c")[2]


@pytest.mark.parametrize("shape", [(1, 1), (2, 5), (10, 1), (1, 2, 5)])
@pytest.mark.parametrize("is_known", [True, False])
def test_an_output_that_is_no_row_of_scores(shape, is_known):
    use(f"tensor<{'x'.join(str(n) if is_known else '?' for n in shape)}xi32>")
    np.save("x.npy", np.zeros((200, *shape), np.int32))
    np.save("y.npy", Y * 0)
    code, out, err = bulk()
    assert (code, counts(out), "one row of class scores" in err) == (2, [], True)


@pytest.mark.parametrize("failing", [Y == 0, Y >= 0])
def test_failed_samples_are_wrong(failing):
    """Their rows are all equal, and so would pass for class 0."""
    np.save("x.npy", np.where(failing[:, None], INT32_MAX, X))
    code, out, _ = bulk("x.npy --labels y.npy --errors skip")
    assert (code, counts(out)) == (1, expected(X[~failing], Y[~failing]))
    assert "of 200)" in out
    assert f"count as wrong: {failing.sum()}" in out


def test_a_resumed_job_counts_every_sample(monkeypatch):
    interrupt(monkeypatch, "x.npy")
    out = bulk()[1]
    assert ("Resuming after" in out, counts(out)) == (True, expected())


def test_a_member_that_is_only_presumed_to_be_labels_is_named():
    np.savez("d.npz", x=X, ids=Y)
    assert "taken from 'ids'" in bulk("d.npz --labels d.npz")[1]
    assert "taken from" not in bulk("d.npz --labels d.npz:ids")[1]


def test_the_names_of_classes_are_no_samples():
    np.savez("d.npz", x=X, labels=Y, names=list("abcdefghij"))
    assert counts(bulk("d.npz --labels d.npz")[1]) == expected()
