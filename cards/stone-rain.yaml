name: Stone Rain
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Land]
