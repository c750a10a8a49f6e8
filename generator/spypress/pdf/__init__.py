"""Turn composed pages into finished PDFs, with one cache and one pool of workers."""
