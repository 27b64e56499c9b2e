name: Keys to the House
type: Artifact
cost: '{1}'
abilities:
- kind: activated
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: hand}
  - {kind: shuffle}
  cost: {mana: '{1}', tap: true, sacrifice: self}
- kind: activated
  effects:
  - kind: unlock
    what: {kind: target}
    or_lock: true
  targets:
  - fits:
      kind: filter
      all: [Room]
      controller: you
  cost: {mana: '{3}', tap: true, sacrifice: self}
  sorcery: true
