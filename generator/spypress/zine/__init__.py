"""A manifest and Markdown chapters in; a checked manuscript, and then its pages, out."""
