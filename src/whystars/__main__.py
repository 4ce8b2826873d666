import sys

from whystars.cli import main

sys.exit(main())
