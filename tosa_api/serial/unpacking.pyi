from tosa_api._generated.enums import DType
from tosa_api._typing import Array

def unpack(
    data: bytes | memoryview, dtype: DType, shape: tuple[int, ...], version: str
) -> Array: ...
