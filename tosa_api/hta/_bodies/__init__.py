"""What the bodies in hta_spec.yaml call. Each name is checked by the generator."""
