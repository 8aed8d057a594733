"""What analyses, explanations and reviews have in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, repr=False)
class Report:
    """It prints as the command's text, and `data` is the command's JSON."""

    text: str
    data: dict[str, Any]

    def __repr__(self) -> str:
        return self.text.rstrip("\n")
