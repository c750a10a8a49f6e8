"""PDFs of single cards in; sheets for a printer out."""
