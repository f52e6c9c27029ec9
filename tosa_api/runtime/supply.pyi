from tosa_api.analysis.checker import Checker
from tosa_api.core.arrays import Value
from tosa_api.runtime.kernel import Packs
from tosa_api.runtime.pairing import PairLoop

class KernelSupply:
    nbytes: int
    def __init__(
        self,
        checker: Checker,
        packs: dict[object, tuple[Packs, Value]],
        pairs: dict[object, PairLoop],
        threads: int,
    ) -> None: ...
