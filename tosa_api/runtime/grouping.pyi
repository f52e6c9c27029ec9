from tosa_api.runtime.schedule import Schedule
from tosa_api.runtime.supply import KernelSupply

def group_rows(schedule: Schedule, supply: KernelSupply) -> None: ...
