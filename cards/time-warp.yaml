name: Time Warp
type: Sorcery
cost: '{3}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: extra_turn
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
