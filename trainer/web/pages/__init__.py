"""One module for each route, with a function `show()`. The shell imports it when it is first opened."""
