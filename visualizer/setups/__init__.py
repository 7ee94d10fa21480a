"""Setup lines, lessons and the lines inside pictures. Bad input raises SetupError."""
