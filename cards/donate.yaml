name: Donate
type: Sorcery
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target, slot: 2}
    changes:
    - kind: control
      player: {kind: target}
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [player]
  - fits:
      kind: filter
      all: [permanent]
      controller: you
