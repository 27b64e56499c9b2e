name: Tarmogoyf
type: Creature - Lhurgoyf
cost: '{1}{G}'
pt: '*/1+*'
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: distinct
      what: card_types
      of:
        kind: filter
        all: [card]
        zone: graveyard
    toughness:
      kind: sum
      of:
      - kind: distinct
        what: card_types
        of:
          kind: filter
          all: [card]
          zone: graveyard
      - 1
  defining: true
