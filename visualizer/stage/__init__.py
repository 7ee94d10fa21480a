"""From a setup and a step to one whole picture: main view, panels, code, counters and caption."""
