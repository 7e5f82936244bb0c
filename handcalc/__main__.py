"""`python -m handcalc` is the same as `handcalc`."""

import sys

from handcalc.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
