"""One module for each route, with a function `screen`. It is imported when it is first opened."""
