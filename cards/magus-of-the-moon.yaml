name: Magus of the Moon
type: Creature - Human Wizard
cost: '{2}{R}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Land]
    none: [Basic]
  changes:
  - kind: set_types
    types: [Mountain]
