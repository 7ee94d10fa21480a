"""A picture as a pygame surface, an SVG or a PDF. Nothing here knows a scene."""
