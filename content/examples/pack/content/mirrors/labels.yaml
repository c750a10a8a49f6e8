# yaml-language-server: $schema=$schemas/content/mirrors/labels.json
# Any printed word can be replaced. The keys are those of spypress's own labels.yaml.
format: 1
dossier:
  stamp: Most secret
