"""`python -m handcalc` is the same as `handcalc`."""

from handcalc.cli.main import run

if __name__ == "__main__":
    run()
