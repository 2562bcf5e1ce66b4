"""How many steps fit into `--minutes`."""

from collections import deque
from statistics import mean

_EXPORT_COST = 8  # of an export or a checkpoint, in steps
_BUDGET_USED = 0.96
_STEPS_TIMED = 30


class Budget:
    """The estimate is made again after every step, so a busy spell costs only its own time."""

    def __init__(self, minutes: float, dev_cost: float, dev_period: int | None) -> None:
        """`dev_cost` is how many steps could be taken in the time that one scoring of dev takes."""
        self._seconds = minutes * 60 * _BUDGET_USED
        self._evaluation = _EXPORT_COST + dev_cost if dev_cost else 0
        self._period = dev_period
        self._times = deque[float](maxlen=_STEPS_TIMED)

    def steps_left(self, spent: float, step_time: float, evaluations_left: int) -> int:
        """After `spent` seconds in all, of which the last step took `step_time`."""
        self._times.append(step_time)
        best, usual = min(self._times), mean(self._times)
        closing = _EXPORT_COST + self._evaluation * (1 if self._period else evaluations_left)
        with_evaluations = 1 + (self._evaluation / self._period if self._period else 0)
        steps = int((self._seconds - spent - closing * best) / (usual * with_evaluations))
        # A few slow steps say little of the pace, and must not end the run.
        is_early = len(self._times) < _STEPS_TIMED and spent + best < self._seconds / 2
        return max(steps, _STEPS_TIMED if is_early else 0)
