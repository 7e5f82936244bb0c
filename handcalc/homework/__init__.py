"""Problem files, the verdicts on answers, the slips behind them, and practice problems."""
