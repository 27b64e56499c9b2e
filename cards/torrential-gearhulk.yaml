name: Torrential Gearhulk
type: Artifact Creature - Construct
cost: '{4}{U}{U}'
pt: 5/6
keywords: [flash]
abilities:
- kind: triggered
  effects:
  - kind: cast
    what: {kind: target}
  - kind: impose
    ability:
      kind: replace
      'on': {event: moves, subject: result, destination: graveyard}
      to: exile
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [Instant, card]
      zone: graveyard
      owner: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
