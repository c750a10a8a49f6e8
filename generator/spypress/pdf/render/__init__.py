"""Typeset documents as PDFs, with nothing lost on the way."""
