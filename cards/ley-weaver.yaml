name: Ley Weaver
type: Creature - Human Druid
cost: '{3}{G}'
pt: 2/2
abilities:
- kind: keyword
  name: partner
  quality: {kind: filter, named: Lore Weaver}
- kind: activated
  effects:
  - kind: untap
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Land]
    count: 2
  cost: {tap: true}
