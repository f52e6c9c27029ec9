"""Keeps the plans that are likely to be asked for again, within a budget of memory."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable

from tosa_api.runtime.plan import Plan

#: The most plans kept for input sizes that have been seen only once. In many streams no size
#: recurs, and keeping each plan would make every run take fresh memory, which costs more than
#: planning.
MOST_ON_TRIAL = 2
#: The most keys whose hashes are remembered, to tell that a size recurs after its plan has gone.
MOST_REMEMBERED = 4096


class PlanCache:
    """The least recently used plan goes first. The latest stays, even over the budget."""

    def __init__(self, budget: int) -> None:
        self.budget, self.nbytes = budget, 0
        self._plans: OrderedDict[Hashable, Plan] = OrderedDict()
        self._on_trial: list[Hashable] = []
        self._seen: OrderedDict[int, None] = OrderedDict()

    def get(self, key: Hashable) -> Plan | None:
        plan = self._plans.get(key)
        if plan and plan is not next(reversed(self._plans.values())):
            self._plans.move_to_end(key)
            if key in self._on_trial:
                self._on_trial.remove(key)
        return plan

    def add(self, key: Hashable, plan: Plan) -> None:
        self._plans[key] = plan
        self.nbytes += plan.nbytes
        if hash(key) not in self._seen:
            self._seen[hash(key)] = None
            self._on_trial.append(key)
        if len(self._seen) > MOST_REMEMBERED:
            self._seen.popitem(last=False)
        if len(self._on_trial) > MOST_ON_TRIAL:
            self._drop(self._on_trial[0])
        while self.nbytes > self.budget and len(self._plans) > 1:
            self._drop(next(iter(self._plans)))

    def _drop(self, key: Hashable) -> None:
        self.nbytes -= self._plans.pop(key).nbytes
        if key in self._on_trial:
            self._on_trial.remove(key)
