"""The pictures of the interface: the mascot, the emblems, stars and medals."""
