name: Ocelot Pride
type: Creature - Cat
cost: '{W}'
pt: 1/1
keywords: [first strike, lifelink, ascend]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Cat
      type: Creature - Cat
      pt: 1/1
      colors: [white]
  - kind: if
    condition: {kind: has_citys_blessing}
    effects:
    - kind: create_token
      copy_of:
        kind: filter
        all: [token, entered this turn]
        controller: you
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: compare
    left:
      kind: tally
      'on': {event: gains_life, player: you}
      amounts: true
    relation: '>='
    right: 1
