name: Tah-Crop Skirmisher
type: Creature - Snake Warrior
cost: '{1}{U}'
pt: 2/1
abilities:
- kind: keyword
  name: embalm
  cost: {mana: '{3}{U}'}
