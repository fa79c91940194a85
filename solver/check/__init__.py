"""Verdicts, known mistakes, the counterexample search and the test pack."""
