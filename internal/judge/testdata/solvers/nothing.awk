# A second source file, which adds nothing to solver.awk.
