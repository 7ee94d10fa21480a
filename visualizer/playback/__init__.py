"""Time: recording a run, seeking in it, playing it, and the source line behind each step."""
