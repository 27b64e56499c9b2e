name: Chromatic Orrery
type: Legendary Artifact
cost: '{7}'
abilities:
- {kind: rule, rule: spends_as_any, what: you, word: color}
- kind: activated
  effects:
  - kind: add_mana
    mana: [CCCCC]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: draw
    amount:
      kind: distinct
      what: colors
      of:
        kind: filter
        all: [permanent]
        controller: you
  cost: {mana: '{5}', tap: true}
