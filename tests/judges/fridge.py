from tests.judges.toggles import played, row_and_column


def judge(problem, lines):
    """Every board has just one set of presses, so any set that opens it is the shortest."""
    presses = [tuple(int(word) - 1 for word in line.split()) for line in lines[1:]]
    assert lines[0] == str(len(presses))
    assert presses == sorted(set(presses))
    assert all(0 <= r < 4 and 0 <= c < 4 for r, c in presses)
    assert not played(problem, presses, row_and_column)
