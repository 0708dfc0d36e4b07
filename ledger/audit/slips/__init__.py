"""The search for the slip behind a wrong count."""
