name: Call of the Herd
type: Sorcery
cost: '{2}{G}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Elephant
      type: Creature - Elephant
      pt: 3/3
      colors: [green]
- kind: keyword
  name: flashback
  cost: {mana: '{3}{G}'}
