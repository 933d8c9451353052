"""Lianlian the red panda: one puppet, posed for each frame."""
