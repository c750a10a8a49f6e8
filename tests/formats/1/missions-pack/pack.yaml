format: 1
kind: pack
name: Missions
