name: Unholy Heat
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition:
      kind: compare
      left:
        kind: distinct
        what: card_types
        of:
          kind: filter
          all: [card]
          zone: graveyard
          owner: you
      relation: '>='
      right: 4
    effects:
    - kind: deal_damage
      amount: 6
      to: {kind: target}
    otherwise:
    - kind: deal_damage
      amount: 2
      to: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Creature, Planeswalker]
