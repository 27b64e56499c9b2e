name: Emrakul, the Aeons Torn
type: Legendary Creature - Eldrazi
cost: '{15}'
pt: 15/15
keywords: [flying]
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
- kind: triggered
  effects:
  - {kind: extra_turn}
  'on':
  - {event: casts, subject: self, player: you}
  zone: stack
- kind: keyword
  name: protection
  quality:
    kind: filter
    all: [spell]
    none: [colorless]
- {kind: keyword, name: annihilator, amount: 6}
- kind: triggered
  effects:
  - kind: move
    what:
      kind: filter
      zone: graveyard
      owner: {kind: owner_of, of: self}
    to: library
    position: random_bottom
  - kind: shuffle
    who: {kind: owner_of, of: self}
  'on':
  - {event: moves, subject: self, destination: graveyard}
