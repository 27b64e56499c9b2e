name: Diluvian Primordial
type: Creature - Avatar
cost: '{5}{U}{U}'
pt: 5/5
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: cast
    what: {kind: target}
    then_exiled: true
  targets:
  - fits:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      zone: graveyard
      owner: opponents
      group: {different: owners}
    count: {kind: count, of: opponents}
    least: 0
  'on':
  - {event: moves, subject: self, destination: battlefield}
