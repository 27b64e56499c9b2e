name: Biblioplex Tomekeeper
type: Artifact Creature - Construct
cost: '{4}'
pt: 3/4
abilities:
- kind: triggered
  modes:
  - effects:
    - kind: prepare
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature]
  - effects:
    - kind: prepare
      what: {kind: target}
      undo: true
    targets:
    - fits:
        kind: filter
        all: [Creature]
  choose: [0, 1]
  'on':
  - {event: moves, subject: self, destination: battlefield}
