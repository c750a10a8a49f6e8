format: 1
dossier: {title: Personnel file}
