"""Places points where they are nearest to everything.

>>> import flagstar
>>> flagstar.place(5, rectangle=(1.4, 1.0)).points
>>> flagstar.place(8, region=counties).sites.plot()

Each function runs the command `flagstar`, and each keyword is one of its options.
"""

from ._commands import place, score, stipple
from ._problems import FlagstarError, FlagstarWarning
from ._results import Note, Result, Run, Score, Stippling

__all__ = [
    "FlagstarError",
    "FlagstarWarning",
    "Note",
    "Result",
    "Run",
    "Score",
    "Stippling",
    "place",
    "score",
    "stipple",
]
