name: Sepulchral Primordial
type: Creature - Avatar
cost: '{5}{B}{B}'
pt: 5/4
keywords: [intimidate]
abilities:
- kind: triggered
  effects:
  - kind: for_each
    of: {kind: target}
    effects:
    - kind: may
      effects:
      - kind: remember
        what:
          kind: together
          of:
          - each
          - {kind: filter, zone: graveyard, among: remembered}
  - {kind: move, what: remembered, to: battlefield}
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: opponents
      group: {different: owners}
    count: {kind: count, of: opponents}
    least: 0
  'on':
  - {event: moves, subject: self, destination: battlefield}
