name: Razorkin Hordecaller
type: Creature - Human Clown Berserker
cost: '{4}{R}'
pt: 4/4
keywords: [haste]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Gremlin
      type: Creature - Gremlin
      pt: 1/1
      colors: [red]
  'on':
  - {event: attacks, player: you, per: batch}
