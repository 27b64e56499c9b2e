name: Quartzwood Crasher
type: Creature - Dinosaur Beast
cost: '{2}{R}{R}{G}'
pt: 6/6
keywords: [trample]
abilities:
- kind: triggered
  effects:
  - {kind: set_x, amount: that_much}
  - kind: create_token
    face:
      name: Dinosaur Beast
      type: Creature - Dinosaur Beast
      pt: 0/0
      colors: [green]
      keywords: [trample]
    exceptions:
    - {kind: set_size, power: x, toughness: x}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature, trample]
      controller: you
    other: players
    combat: true
    per: other
