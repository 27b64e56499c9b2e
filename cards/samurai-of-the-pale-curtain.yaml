name: Samurai of the Pale Curtain
type: Creature - Fox Samurai
cost: '{W}{W}'
pt: 2/2
abilities:
- {kind: keyword, name: bushido, amount: 1}
- kind: replace
  'on':
    event: moves
    subject:
      kind: filter
      all: [permanent]
    origin: battlefield
    destination: graveyard
  to: exile
