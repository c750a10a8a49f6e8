"""What an editor needs besides the jobs: drafts, previews, and saves that carry their users.

It is private, and knows nothing of the web server.
"""
