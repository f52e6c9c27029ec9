from tosa_api.runtime.schedule import Schedule
from tosa_api.runtime.supply import KernelSupply

def choose_kernels(schedule: Schedule, supply: KernelSupply, fuses: bool) -> None: ...
