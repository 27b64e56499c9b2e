name: Maelstrom Wanderer
type: Legendary Creature - Elemental
cost: '{5}{G}{U}{R}'
pt: 7/5
keywords: [cascade, cascade]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [haste]
