name: Far // Away
faces:
- name: Far
  type: Instant
  cost: '{1}{U}'
  keywords: [fuse]
  abilities:
  - kind: spell
    effects:
    - kind: move
      what: {kind: target}
      to: hand
    targets:
    - fits:
        kind: filter
        all: [Creature]
- name: Away
  type: Instant
  cost: '{2}{B}'
  keywords: [fuse]
  abilities:
  - kind: spell
    effects:
    - kind: sacrifice
      what:
        kind: choose
        of:
          kind: filter
          all: [Creature]
        by: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [player]
layout: split
