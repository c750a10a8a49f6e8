"""Documents in; PDFs out, with nothing lost on the way."""
