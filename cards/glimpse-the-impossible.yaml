name: Glimpse the Impossible
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of, count: 3}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: permit, what: remembered}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: move
        what: {kind: filter, zone: exile, among: remembered}
        to: graveyard
      - kind: create_token
        face:
          name: Eldrazi Spawn
          type: Creature - Eldrazi Spawn
          pt: 0/1
          abilities:
          - kind: activated
            effects:
            - kind: add_mana
              mana: [C]
            cost: {sacrifice: self}
        amount:
          kind: count
          of:
            kind: involved
            'on': {event: moves, origin: exile, destination: graveyard}
            span: this_way
      'on':
      - {event: step, step: end}
      condition:
        kind: exists
        of: {kind: filter, zone: exile, among: remembered}
