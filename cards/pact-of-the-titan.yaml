name: Pact of the Titan
type: Instant
cost: '{0}'
colors: [red]
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Giant
      type: Creature - Giant
      pt: 4/4
      colors: [red]
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: may
        cost: {mana: '{4}{R}'}
        otherwise:
        - {kind: end_game, outcome: lose}
      'on':
      - {event: step, player: you, step: upkeep}
