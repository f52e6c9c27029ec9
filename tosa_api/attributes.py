"""One frozen class for each operator's attributes, as `apply` takes and graphs give them."""

from tosa_api._attribute import Attribute as Attribute
from tosa_api._generated.attributes import *  # noqa: F403
