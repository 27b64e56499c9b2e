name: Adorned Pouncer
type: Creature - Cat
cost: '{1}{W}'
pt: 1/1
keywords: [double strike]
abilities:
- kind: keyword
  name: eternalize
  cost: {mana: '{3}{W}{W}'}
