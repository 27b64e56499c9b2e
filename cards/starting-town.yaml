name: Starting Town
type: Land - Town
abilities:
- kind: enters
  tapped: true
  condition:
    kind: any_of
    of:
    - {kind: not, of: your_turn}
    - kind: compare
      left: {kind: turns_begun}
      relation: '>'
      right: 3
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost: {tap: true, life: 1}
