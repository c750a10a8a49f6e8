"""What an editor needs besides the jobs: drafts, previews, and saving.

It is private, and knows nothing of the web server.
"""
