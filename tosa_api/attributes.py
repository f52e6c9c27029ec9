"""One frozen class for each operator's attributes, as `apply` takes and graphs give them."""

from typing import TYPE_CHECKING

from tosa_api._attribute import Attribute as Attribute
from tosa_api._generated import attributes as _generated
from tosa_api._generated.attributes import *  # noqa: F403

if not TYPE_CHECKING:  # type checkers follow the star import, but not a computed __all__
    __all__ = ["Attribute", *_generated.__all__]
