name: Scorn Effigy
type: Artifact Creature - Scarecrow
cost: '{3}'
pt: 2/3
abilities:
- kind: keyword
  name: foretell
  cost: {mana: '{0}'}
