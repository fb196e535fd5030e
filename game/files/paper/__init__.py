"""A printed page, and its PDF, SVG and PNG writers. Each puzzle draws its own pages."""
