"""Prepares a network on tosa_api and on each production runtime that can run it truly."""

from __future__ import annotations

import platform
import sys
from collections.abc import Callable
from pathlib import Path

import ml_dtypes
import numpy as np

Runner = Callable[[], object]

#: Without VNNI, x86 runtimes multiply bytes with an instruction that saturates, giving wrong sums.
SATURATES = platform.machine() == "x86_64" and "vnni" not in Path("/proc/cpuinfo").read_text()


def inputs_of(folder: Path, runtime: str) -> list[np.ndarray]:
    """The peers' models take fp32 where TOSA's take bf16."""
    count = len(list(folder.glob("input_*.npy")))
    stored = [np.load(folder / f"input_{index}.npy") for index in range(count)]
    wide = ml_dtypes.bfloat16 if runtime == "tosa_api" else np.float32
    return [x.view(ml_dtypes.bfloat16).astype(wide) if x.dtype == "V2" else x for x in stored]


def with_tosa_api(folder: Path, inputs: list[np.ndarray], threads: int) -> Runner:
    import tosa_api

    session = tosa_api.Session(folder / "model.tosa", threads=threads)
    return lambda: session.run(inputs)


def with_litert(folder: Path, inputs: list[np.ndarray], threads: int) -> Runner:
    from ai_edge_litert.interpreter import Interpreter

    model = Interpreter(model_path=str(folder / "model.tflite"), num_threads=threads)
    model.allocate_tensors()
    given, results = model.get_input_details(), model.get_output_details()
    views = {one["index"]: x.view(one["dtype"]) for one, x in zip(given, inputs, strict=True)}

    def runner() -> object:
        for index, view in views.items():
            model.set_tensor(index, view)
        model.invoke()
        return [model.get_tensor(one["index"]) for one in results]

    return runner


def with_onnx_runtime(folder: Path, inputs: list[np.ndarray], threads: int) -> Runner:
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads, settings.log_severity_level = threads, 3
    settings.add_session_config_entry("session.force_spinning_stop", "1")  # or idle workers spin on
    if SATURATES:  # with VNNI the sums are true anyway, and this would only slow it
        settings.add_session_config_entry("session.x64quantprecision", "1")
    model = onnxruntime.InferenceSession(folder / "model.onnx", settings)
    named = dict(zip((one.name for one in model.get_inputs()), inputs, strict=True))
    return lambda: model.run(None, named)


def with_openvino(folder: Path, inputs: list[np.ndarray], threads: int) -> Runner:
    sys.modules["openvino_telemetry"] = None  # keeps the import from sending usage data
    import openvino

    settings = {
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "f32",  # or it computes fp32 networks in bf16
        "NUM_STREAMS": 1,
        "ENABLE_CPU_PINNING": False,
    }
    source = folder / ("model.tflite" if peers_of(folder)[0] == "LiteRT" else "model.onnx")
    model = openvino.Core().compile_model(source, "CPU", settings)
    types = (one.element_type.to_dtype() for one in model.inputs)
    views, request = list(map(np.ndarray.view, inputs, types)), model.create_infer_request()
    return lambda: request.infer(views, share_inputs=True)


#: How to prepare a network on each runtime, and the module to import before timing that.
RUNTIMES = {
    "tosa_api": (with_tosa_api, "tosa_api"),
    "LiteRT": (with_litert, "ai_edge_litert.interpreter"),
    "ONNX Runtime": (with_onnx_runtime, "onnxruntime"),
    "OpenVINO": (with_openvino, None),
}


def peers_of(folder: Path) -> list[str]:
    """The runtime of the network's own format, then OpenVINO unless its sums would saturate."""
    formats = {"LiteRT": "model.tflite", "ONNX Runtime": "model.onnx"}
    native = [name for name, file in formats.items() if (folder / file).exists()][:1]
    return native if not native or (SATURATES and "int8" in folder.name) else [*native, "OpenVINO"]


def prepare(runtime: str, folder: Path, threads: int) -> Runner:
    return RUNTIMES[runtime][0](folder, inputs_of(folder, runtime), threads)
