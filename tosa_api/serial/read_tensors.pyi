from collections.abc import Callable

from tosa_api._typing import Array
from tosa_api.ir.records import Tensor
from tosa_api.serial.flat import Budget
from tosa_api.serial.tables import Dialect, Document

class TensorReader:
    def __init__(
        self, dialect: Dialect, data: memoryview, budget: Budget, ignore: Callable[[str], None]
    ) -> None: ...
    def stored_bytes(self, stored: Document) -> memoryview | None: ...
    def array(self, tensor: Tensor, data: memoryview) -> Array: ...
