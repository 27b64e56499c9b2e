name: Coastal Discovery
type: Sorcery
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 2}
- kind: keyword
  name: awaken
  cost: {mana: '{5}{U}'}
  amount: 4
