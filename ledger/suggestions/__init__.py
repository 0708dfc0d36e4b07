"""What can be said next: the prompt's completions and the page's buttons."""
