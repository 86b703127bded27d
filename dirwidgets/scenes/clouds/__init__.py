"""Pictures of densities on the line, in the plane and in space."""
