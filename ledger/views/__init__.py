"""From a book to the documents that people and programs read."""
