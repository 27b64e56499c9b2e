name: Wibbly-wobbly, Timey-wimey
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: time_travel}
  - {kind: draw}
