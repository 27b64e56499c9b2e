name: Red Tiger Mechan
type: Artifact Creature - Robot Cat
cost: '{3}{R}'
pt: 3/3
keywords: [haste]
abilities:
- kind: keyword
  name: warp
  cost: {mana: '{1}{R}'}
