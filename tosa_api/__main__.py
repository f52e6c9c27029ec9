import sys

from tosa_api.cli import main

sys.exit(main())
