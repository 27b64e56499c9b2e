name: Cytoshape
type: Instant
cost: '{1}{G}{U}'
abilities:
- kind: spell
  effects:
  - kind: remember
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        none: [Legendary]
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: become_copy, of: remembered}
  targets:
  - fits:
      kind: filter
      all: [Creature]
