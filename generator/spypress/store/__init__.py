"""The one writer: it writes all of a job's files or none, and loses nothing of the user's."""
