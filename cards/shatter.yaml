name: Shatter
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
