name: Viscera Seer
type: Creature - Vampire Wizard
cost: '{B}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - {kind: scry}
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
