"""The audit: the same fold, deciding each move again and comparing."""
