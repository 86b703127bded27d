"""Views of densities on the circle and on spheres."""
