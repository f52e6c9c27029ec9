from tosa_api.runtime.schedule import Schedule
from tosa_api.runtime.supply import KernelSupply

class PairLoop:
    @property
    def nbytes(self) -> int: ...

def replace_pairs(schedule: Schedule, supply: KernelSupply) -> bool: ...
