name: Snapcaster Mage
type: Creature - Human Wizard
cost: '{1}{U}'
pt: 2/1
keywords: [flash]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      abilities:
      - {kind: keyword, name: flashback}
  targets:
  - fits:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      zone: graveyard
      owner: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
