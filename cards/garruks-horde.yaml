name: Garruk's Horde
type: Creature - Beast
cost: '{5}{G}{G}'
pt: 7/7
keywords: [trample]
abilities:
- kind: permit
  what: {kind: top_of}
  spells_only: true
  fits:
    kind: filter
    all: [Creature, spell]
    zone: stack
