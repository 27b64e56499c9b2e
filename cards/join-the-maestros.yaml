name: Join the Maestros
type: Sorcery
cost: '{4}{B}'
abilities:
- {kind: keyword, name: casualty, amount: 2}
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Ogre Warrior
      type: Creature - Ogre Warrior
      pt: 4/3
      colors: [black]
