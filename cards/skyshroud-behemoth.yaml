name: Skyshroud Behemoth
type: Creature - Beast
cost: '{5}{G}{G}'
pt: 10/10
abilities:
- {kind: keyword, name: fading, amount: 2}
- {kind: enters, tapped: true}
