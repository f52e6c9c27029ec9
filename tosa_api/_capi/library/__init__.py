"""libtosa_api: what a C program links, and the Python that it runs on its way to the package."""
