name: Monstrous Emergence
type: Sorcery
cost: '{1}{G}'
abilities:
- kind: casting
  additional:
    reveal:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        either:
        - {kind: filter, controller: you}
        - {kind: filter, zone: hand, owner: you}
- kind: spell
  effects:
  - kind: deal_damage
    amount: {kind: stat, stat: power, of: paid}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
