"""Lets the scripts here run from a clone, with nothing installed.

Python looks beside a script first, so its `import handcalc` finds this file, which steps
aside for the real package in the folder above, or else for the installed one.
"""

import importlib
import runpy
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
sys.path[:] = [str(here.parent), *(each for each in sys.path if Path(each).resolve() != here)]
if __name__ == "__main__":  # `python3 -m handcalc`, typed in this folder
    runpy.run_module("handcalc", run_name="__main__")
else:
    del sys.modules[__name__]
    importlib.import_module("handcalc")
