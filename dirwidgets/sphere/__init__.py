"""Statistics of directions, on spheres of any dimension."""
