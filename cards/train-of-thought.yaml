name: Train of Thought
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: keyword
  name: replicate
  cost: {mana: '{1}{U}'}
- kind: spell
  effects:
  - {kind: draw}
