"""Setting homework, and doing it. Only `with_solver.py` loads NumPy."""
