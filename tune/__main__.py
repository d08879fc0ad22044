import sys

from numba_convk.tune.cli import main

if __name__ == "__main__":
    sys.exit(main())
