from tosa_api.runtime.schedule import Schedule
from tosa_api.runtime.supply import KernelSupply

def add_tails(schedule: Schedule, supply: KernelSupply) -> None: ...
