name: Maro
type: Creature - Elemental
cost: '{2}{G}{G}'
pt: '*/*'
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: you
    toughness:
      kind: count
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: you
  defining: true
