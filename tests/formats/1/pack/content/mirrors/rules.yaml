format: 1
trust_award: 2
