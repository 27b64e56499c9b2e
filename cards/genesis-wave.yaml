name: Genesis Wave
type: Sorcery
cost: '{X}{G}{G}{G}'
abilities:
- kind: spell
  effects:
  - kind: remember
    what: {kind: top_of, count: x}
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [permanent, card]
          zone: library
          among: remembered
          bounds:
          - {stat: mana_value, relation: <=, amount: x}
        any_number: true
      to: battlefield
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: graveyard
