name: Wall of Deceit
type: Creature - Wall
cost: '{1}{U}'
pt: 0/5
keywords: [defender]
abilities:
- kind: activated
  effects:
  - {kind: set_status, status: face_down}
  cost: {mana: '{3}'}
- kind: keyword
  name: morph
  cost: {mana: '{U}'}
