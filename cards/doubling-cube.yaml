name: Doubling Cube
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  cost: {mana: '{3}', tap: true}
  effects:
  - kind: add_mana
    mana: [W]
    amount: {kind: unspent_mana, type: W}
  - kind: add_mana
    mana: [U]
    amount: {kind: unspent_mana, type: U}
  - kind: add_mana
    mana: [B]
    amount: {kind: unspent_mana, type: B}
  - kind: add_mana
    mana: [R]
    amount: {kind: unspent_mana, type: R}
  - kind: add_mana
    mana: [G]
    amount: {kind: unspent_mana, type: G}
  - kind: add_mana
    mana: [C]
    amount: {kind: unspent_mana, type: C}
