name: Cache Grab
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - {kind: mill, amount: 4}
  - {kind: remember, what: result}
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [permanent, card]
          zone: graveyard
          among:
            kind: fitting
            of: remembered
            fits:
              kind: filter
              among:
                kind: involved
                'on': {event: mills}
                part: arrival
                span: this_way
      to: hand
  - kind: if
    condition:
      kind: any_of
      of:
      - kind: exists
        of:
          kind: filter
          all: [Squirrel]
          controller: you
      - kind: exists
        of:
          kind: involved
          'on':
            event: moves
            subject:
              kind: filter
              all: [Squirrel]
            destination: hand
          span: this_way
    effects:
    - kind: create_token
      face:
        name: Food
        type: Artifact - Food
        abilities:
        - kind: activated
          effects:
          - {kind: gain_life, amount: 3}
          cost: {mana: '{2}', tap: true, sacrifice: self}
