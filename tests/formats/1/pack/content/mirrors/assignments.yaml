format: 1
remove: [all]
entries:
  - {id: vault, title: Deep Pocket, text: Empty the vault.}
