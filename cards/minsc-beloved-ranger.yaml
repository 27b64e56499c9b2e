name: Minsc, Beloved Ranger
type: Legendary Creature - Human Ranger
cost: '{R}{G}{W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Boo
      type: Legendary Creature - Hamster
      pt: 1/1
      colors: [red]
      keywords: [trample, haste]
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: set_size, power: x, toughness: x}
    - kind: add_types
      types: [Giant]
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  cost: {mana: '{X}'}
  sorcery: true
