# Generated from hta_spec.yaml by scripts/generate_api.py. Do not edit.
