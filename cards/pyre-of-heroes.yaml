name: Pyre of Heroes
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Creature, card]
      shares_creature_type: paid
      bounds:
      - stat: mana_value
        relation: '='
        amount:
          kind: sum
          of:
          - 1
          - {kind: stat, stat: mana_value, of: paid}
  - {kind: move, what: result, to: battlefield}
  - {kind: shuffle}
  cost:
    mana: '{2}'
    tap: true
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
  sorcery: true
