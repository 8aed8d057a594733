"""Checks a copy of the package that has been installed, beside its library."""

from pathlib import Path

import amazons

assert Path(amazons.__file__).resolve().parents[2] != Path(__file__).resolve().parents[2]
assert Path(amazons.__file__).with_name("py.typed").exists()
assert amazons.Position("x..|o..").value() == amazons.Game("+-{1,{2|0}}")
assert amazons.Position("x..|o..").solve("black").winner == "black"
