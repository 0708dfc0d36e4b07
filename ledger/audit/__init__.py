"""Each stored move decided again, the slip behind a wrong count, and the chain."""
