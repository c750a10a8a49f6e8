# yaml-language-server: $schema=$schemas/content/shared/theme.json
# Colours by token, and fonts by role. Font files go in a fonts folder beside pack.yaml.
format: 1
colours:
  mirrors: {rgb: "#a3271a"}
# fonts:
#   head: MyHeadings-Bold.ttf
