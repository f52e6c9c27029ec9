# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
from tosa_api._generated.enums import Op
from tosa_api.core.operation import Entry

DISPATCH: dict[Op, Entry]
