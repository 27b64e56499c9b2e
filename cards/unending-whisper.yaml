name: Unending Whisper
type: Sorcery
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw}
- kind: keyword
  name: harmonize
  cost: {mana: '{5}{U}'}
