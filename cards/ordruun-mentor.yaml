name: Ordruun Mentor
type: Creature - Minotaur Soldier
cost: '{2}{R/W}'
pt: 3/2
keywords: [mentor]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [first strike]
  targets:
  - fits:
      kind: filter
      all: [Creature]
      attacking: other
  'on':
  - {event: attacks, other: players, player: you, per: other}
