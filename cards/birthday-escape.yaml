name: Birthday Escape
type: Sorcery
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw}
  - {kind: ring_tempts}
