name: Ghostly Flicker
type: Instant
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: move
    what: {kind: target}
    to: battlefield
  targets:
  - fits:
      kind: filter
      any: [Artifact, Creature, Land]
      controller: you
    count: 2
