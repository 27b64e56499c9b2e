name: Irencrag Feat
type: Sorcery
cost: '{1}{R}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: add_mana
    mana: [R]
    amount: 7
  - kind: set_x
    amount:
      kind: tally
      'on': {event: casts, player: you}
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_cast
      what: {kind: filter, zone: stack, controller: you}
      condition:
        kind: compare
        left:
          kind: tally
          'on': {event: casts, player: you}
        relation: '>'
        right: x
