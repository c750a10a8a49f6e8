"""Read Markdown in its dialects, HTML and Word into one stream of markdown-it's tokens."""
