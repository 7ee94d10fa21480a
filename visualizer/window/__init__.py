"""The window. `session` is what is shown, `desk` adds the controls' own state, `screen` draws
them both, `events` answers the user, and `app` runs the loop."""
