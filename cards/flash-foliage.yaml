name: Flash Foliage
type: Instant
cost: '{2}{G}'
abilities:
- kind: casting
  condition:
    kind: all_of
    of:
    - {kind: during, step: combat}
    - {kind: during, step: declare_attackers, when: after}
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Saproling
      type: Creature - Saproling
      pt: 1/1
      colors: [green]
    blocking: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      attacking: you
