name: Bruna, the Fading Light
type: Legendary Creature - Angel Horror
cost: '{5}{W}{W}'
pt: 5/7
keywords: [flying, vigilance]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what: {kind: target}
      to: battlefield
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      any: [Angel, Human]
      zone: graveyard
      owner: you
  'on':
  - {event: casts, subject: self, player: you}
  zone: stack
