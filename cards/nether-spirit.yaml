name: Nether Spirit
type: Creature - Spirit
cost: '{1}{B}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: move, what: self, to: battlefield}
  'on':
  - {event: step, player: you, step: upkeep}
  condition:
    kind: all_of
    of:
    - present
    - kind: not
      of:
        kind: exists
        of:
          kind: filter
          all: [Creature, card]
          zone: graveyard
          owner: you
          but: self
  zone: graveyard
