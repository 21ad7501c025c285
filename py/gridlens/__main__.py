import sys

from gridlens.cli import main

sys.exit(main())
