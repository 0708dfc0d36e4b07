"""The state that a fold keeps, and the draft that a rule writes on."""
