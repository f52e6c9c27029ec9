"""Generated from api_spec.yaml by scripts/generate_api.py. Do not edit."""
