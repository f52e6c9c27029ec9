"""Trace, save, load and run a small int8 network, then push a data set through it.

The network tells horizontal stripes from vertical ones. Usage: python demo.py [FOLDER]
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
import numpy.typing as npt

import tosa_api as tosa

Array = npt.NDArray[np.int8]
CLASSES = ("horizontal", "vertical")
SIZE = 16

# Two edge detectors, [out channels, height, width, in channels], and a layer that compares them.
SOBEL = np.array([[1, 2, 1], [0, 0, 0], [-1, -2, -1]], np.int8)
EDGES = np.stack([SOBEL, SOBEL.T])[..., np.newaxis] * np.int8(30)
CONTRAST = np.array([[100, -100], [-100, 100]], np.int8).reshape(2, 1, 1, 2)
NO_BIAS = np.zeros(2, np.int32)


def network(image: Array) -> Array:
    sums = tosa.conv2d(image, EDGES, NO_BIAS, pad=(1, 1, 1, 1), input_zp=-128)
    edges = tosa.rescale(sums, 1 << 30, 37, np.int8, output_zp=-10)  # times 2**30 / 2**37
    edges = tosa.clamp(edges, -10, 127)  # a ReLU, since -10 stands for zero
    strength = tosa.avg_pool2d(edges, (SIZE, SIZE), input_zp=-10, output_zp=-10)
    scores = tosa.conv2d(strength, CONTRAST, NO_BIAS, input_zp=-10)
    return tosa.reshape(tosa.rescale(scores, 1 << 30, 36, np.int8), (1, 2))


def striped_images(count: int) -> tuple[Array, npt.NDArray[np.int64]]:
    """Noisy images, and each one's class."""
    rng = np.random.default_rng(0)
    labels = rng.integers(0, 2, count)
    waves = np.sin(np.arange(SIZE) * rng.uniform(0.8, 1.6, (count, 1)))
    rows = np.repeat(waves[:, :, np.newaxis], SIZE, axis=2)
    stripes = np.where(labels[:, np.newaxis, np.newaxis] == 0, rows, rows.transpose(0, 2, 1))
    images = 70 * stripes + rng.normal(0, 20, stripes.shape)
    return images.clip(-128, 127).astype(np.int8)[..., np.newaxis], labels


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    images, labels = striped_images(2000)
    first = images[:1]
    print(f"eager:    {network(first)} for {CLASSES[labels[0]]} stripes")

    model = folder / "stripes.tosa"
    tosa.trace(network, first, names=["image"], output_names=["scores"]).save(model)
    graph = tosa.load(model)
    print(f"saved:    {model}, {graph}")
    (scores,) = tosa.Session(graph).run([first])
    print(f"session:  {scores}, on the {tosa.isa()} kernels", flush=True)

    data, results = folder / "images.npy", folder / "results"
    if not data.exists():
        np.save(data, images)
    bulk = ["bulk", str(model), str(data), "--output-dir", str(results)]
    subprocess.run([sys.executable, "-m", "tosa_api", *bulk], check=True)
    guesses = np.load(results / "scores.npy").reshape(-1, 2).argmax(axis=1)
    correct = np.count_nonzero(guesses == labels)
    print(f"bulk:     {correct} of {len(labels)} images classified correctly")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "demo"))
