"""`python -m visualizer` is `boardstep`."""

import sys

from visualizer.cli import main

sys.exit(main())
