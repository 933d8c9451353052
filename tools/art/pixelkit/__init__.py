"""A small toolkit for 32x32 pixel art: shapes, shading, a shared palette and sheets."""
