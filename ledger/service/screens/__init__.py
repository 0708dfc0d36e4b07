"""The documents behind the page: one module a screen."""
