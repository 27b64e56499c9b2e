name: Dauthi Voidwalker
type: Creature - Dauthi Rogue
cost: '{B}{B}'
pt: 3/2
keywords: [shadow]
abilities:
- kind: replace
  'on':
    event: moves
    subject:
      kind: filter
      all: [card]
      owner: opponents
    destination: graveyard
  to: exile
  counters:
  - {counter: void}
- kind: activated
  effects:
  - kind: remember
    what:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: exile
        owner: opponents
        counter: void
  - kind: impose
    ability: {kind: permit, what: remembered, free: true}
  cost: {tap: true, sacrifice: self}
