"""The operations in a browser's worker, under Pyodide. The scripts here are the workers' own side."""
