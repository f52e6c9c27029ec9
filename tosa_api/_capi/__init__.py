"""What stands behind the functions of `tosa_api.h`."""
