name: Sprout
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Saproling
      type: Creature - Saproling
      pt: 1/1
      colors: [green]
