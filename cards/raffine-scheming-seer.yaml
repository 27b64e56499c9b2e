name: Raffine, Scheming Seer
type: Legendary Creature - Sphinx Demon
cost: '{W}{U}{B}'
pt: 1/4
keywords: [flying]
abilities:
- kind: keyword
  name: ward
  cost: {mana: '{1}'}
- kind: triggered
  effects:
  - kind: connive
    what: {kind: target}
    amount:
      kind: count
      of:
        kind: filter
        all: [attacking, Creature]
  targets:
  - fits:
      kind: filter
      all: [attacking, Creature]
  'on':
  - {event: attacks, player: you, per: batch}
