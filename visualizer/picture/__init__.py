"""What pictures are made of: boxes, shapes, colours by role, and views that scenes share."""
