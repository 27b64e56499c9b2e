name: Fresh Meat
type: Instant
cost: '{3}{G}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Beast
      type: Creature - Beast
      pt: 3/3
      colors: [green]
    amount:
      kind: tally
      'on':
        event: moves
        subject:
          kind: filter
          all: [Creature]
          owner: you
        origin: battlefield
        destination: graveyard
