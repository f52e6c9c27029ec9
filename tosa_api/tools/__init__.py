"""Tools to see inside a network: what it holds, where it goes astray, and where its time goes."""

from tosa_api.tools._compare import compare
from tosa_api.tools._comparison import Comparison
from tosa_api.tools._difference import Difference
from tosa_api.tools._inspect import Summary, inspect
from tosa_api.tools._judgement import Judgement
from tosa_api.tools._profile import Profile, StepTime, profile
from tosa_api.tools._verdict import Verdict
from tosa_api.tools._verify import verify

__all__ = [
    "Comparison",
    "Difference",
    "Judgement",
    "Profile",
    "StepTime",
    "Summary",
    "Verdict",
    "compare",
    "inspect",
    "profile",
    "verify",
]
