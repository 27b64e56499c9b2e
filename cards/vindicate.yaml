name: Vindicate
type: Sorcery
cost: '{1}{W}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [permanent]
