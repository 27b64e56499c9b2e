name: Mirrorweave
type: Instant
cost: '{2}{W/U}{W/U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      but: self
    changes:
    - kind: become_copy
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [Legendary]
