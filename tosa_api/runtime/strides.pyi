from tosa_api.runtime.schedule import Schedule
from tosa_api.runtime.supply import KernelSupply

def fold_copies(schedule: Schedule, supply: KernelSupply) -> None: ...
