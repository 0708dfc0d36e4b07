"""Speed is measured here, by `make bench`, and never in a test."""
