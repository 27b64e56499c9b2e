name: Deadly Cover-Up
type: Sorcery
cost: '{3}{B}{B}'
abilities:
- kind: casting
  optional:
    action: {kind: collect_evidence, amount: 6, as_cost: true}
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
  - kind: if
    condition: {kind: paid, cost: additional}
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [card]
          zone: graveyard
          owner: opponents
      to: exile
    - {kind: remember, what: result}
    - kind: search
      fits:
        kind: filter
        all: [card]
        same_name: remembered
      of: {kind: owner_of, of: remembered}
      also: [graveyard, hand]
      any_number: true
    - {kind: move, what: result, to: exile}
    - kind: shuffle
      who: {kind: owner_of, of: remembered}
    - kind: draw
      amount:
        kind: count
        of:
          kind: involved
          'on': {event: moves, origin: hand, destination: exile}
          span: this_way
      who: {kind: owner_of, of: remembered}
