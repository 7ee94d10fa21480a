"""A judge for each scene, sharing no code with the solvers.

`judge(problem, lines)` asserts that `lines`, as `solve` printed them, are a right answer.
"""
