name: Flicker
type: Sorcery
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: move
    what: {kind: target}
    to: battlefield
    controller: owner
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [token]
