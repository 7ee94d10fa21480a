"""Go: counting a finished game, and counting liberties."""
