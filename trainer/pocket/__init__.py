"""The pocket app: the same screens, run by Pyodide in a browser with no server.

`host` and `bytecode` run in that browser, and the other modules build the files that it is given.
"""
