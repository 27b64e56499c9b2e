name: Night's Whisper
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 2}
  - {kind: lose_life, amount: 2}
