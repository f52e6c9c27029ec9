"""ExecuTorch's test pipelines on dynamic shapes, for executorch_check.py.

Its own operator tests with such shapes stop before they run the graph.
"""

import pytest
import torch
from executorch.backends.arm.test.tester.test_pipeline import TosaPipelineFP, TosaPipelineINT

MODULES = {
    "sigmoid": torch.nn.Sigmoid,
    "convolution": lambda: torch.nn.Conv2d(3, 4, 3, padding=1),
    "pooling": lambda: torch.nn.MaxPool2d(3, 1),
}


@pytest.mark.parametrize("pipeline", [TosaPipelineFP, TosaPipelineINT])
@pytest.mark.parametrize("name", MODULES)
def test_dynamic_height_and_width(name, pipeline):
    torch.manual_seed(0)
    sizes = {axis: torch.export.Dim(f"size{axis}", min=4, max=32) for axis in (2, 3)}
    pipeline(
        MODULES[name](),
        (torch.randn(1, 3, 8, 10),),
        aten_op=[],
        exir_op=[],
        tosa_version="1.1",
        tosa_extensions=["shape"],
        dynamic_shapes=(sizes,),
    ).run()
