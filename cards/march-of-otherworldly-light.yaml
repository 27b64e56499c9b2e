name: March of Otherworldly Light
type: Instant
cost: '{X}{W}'
abilities:
- kind: casting
  additional:
    exile:
      kind: choose
      of:
        kind: filter
        all: [white, card]
        zone: hand
        owner: you
      any_number: true
  less:
    kind: times
    factor: 2
    of: {kind: count, of: paid}
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  targets:
  - fits:
      kind: filter
      any: [Artifact, Creature, Enchantment]
      bounds:
      - {stat: mana_value, relation: <=, amount: x}
