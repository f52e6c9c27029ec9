"""libtosa_api, which C programs link, and the script that it runs to find libpython."""
