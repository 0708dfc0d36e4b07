"""Each command's arguments, and the few lines that join the service to a view.

They import those when they run, so that help and completion wait for neither.
"""
