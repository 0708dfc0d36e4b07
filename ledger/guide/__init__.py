"""What can be said next, for the prompt's completions and the page's buttons."""
