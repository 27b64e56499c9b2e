name: Lore Weaver
type: Creature - Human Wizard
cost: '{3}{U}'
pt: 2/2
abilities:
- kind: keyword
  name: partner
  quality: {kind: filter, named: Ley Weaver}
- kind: activated
  effects:
  - kind: draw
    amount: 2
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {mana: '{5}{U}{U}'}
