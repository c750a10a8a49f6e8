# yaml-language-server: $schema=$schemas/rules.json
# House rules that come with this pack.
format: 1
# tick_minutes: 15
