name: Bygone Colossus
type: Artifact Creature - Robot Giant
cost: '{9}'
pt: 9/9
abilities:
- kind: keyword
  name: warp
  cost: {mana: '{3}'}
