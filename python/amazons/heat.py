"""What is known of a position's mean and temperature, which reach larger rooms than values do."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from ._library import Handle, HeatStruct, ValueHandle, fraction_of
from .game import Game, wrap
from .thermograph import Thermograph, thermograph_of, wall_of

Range = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Heat:
    """The ranges are proved and always known. Each of the rest is None until it is exact."""

    mean: Fraction | None
    temperature: Fraction | None
    thermograph: Thermograph | None
    value: Game | None
    mean_range: Range
    temperature_range: Range
    left_stop_range: Range
    right_stop_range: Range
    estimated_mean: float
    estimated_temperature: float


def heat_of(handle: Handle) -> Heat:
    """For use inside a job."""
    heat = HeatStruct.from_address(handle.value)
    ends = [fraction_of(ValueHandle(address)) for address in heat.ranges]
    mean, temperature, left_stop, right_stop = zip(ends[::2], ends[1::2])
    walls = [wall_of(heat.walls[side][: heat.wall_lengths[side]]) for side in (0, 1)]
    return Heat(
        mean[0] if mean[0] == mean[1] else None,
        temperature[0] if temperature[0] == temperature[1] else None,
        thermograph_of(*walls) if walls[0] else None,
        wrap(ValueHandle(heat.value)) if heat.value else None,
        mean, temperature, left_stop, right_stop,
        heat.estimated_mean, heat.estimated_temperature,
    )
