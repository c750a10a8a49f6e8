"""What every stage shares: problems, paper, documents, labels and where files may come from."""
