name: Dirge of Dread
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
    changes:
    - kind: grant
      keywords: [fear]
- kind: keyword
  name: cycling
  cost: {mana: '{1}{B}'}
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: grant
        keywords: [fear]
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: cycles, subject: self, player: you}
