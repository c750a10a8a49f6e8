"""Markdown in its dialects, HTML and Word in; one stream of markdown-it's tokens out."""
