name: Laelia, the Blade Reforged
type: Legendary Creature - Spirit Warrior
cost: '{2}{R}'
pt: 2/2
keywords: [haste]
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: top_of}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: permit, what: remembered}
  'on':
  - {event: attacks, subject: self}
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [card]
      owner: you
    origin: library
    destination: exile
    per: batch
  - event: moves
    subject:
      kind: filter
      all: [card]
      owner: you
    origin: graveyard
    destination: exile
    per: batch
