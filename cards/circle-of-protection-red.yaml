name: 'Circle of Protection: Red'
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: prevent
      source:
        kind: choose
        of:
          kind: filter
          all: [red]
          either:
          - {kind: filter}
          - kind: filter
            all: [spell]
            zone: stack
      to: you
      once: true
  cost: {mana: '{1}'}
