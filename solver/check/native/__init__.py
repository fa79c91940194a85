"""Running a program on this computer, for `stress` and for the page's owner."""
