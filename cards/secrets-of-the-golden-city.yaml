name: Secrets of the Golden City
type: Sorcery
cost: '{1}{U}{U}'
keywords: [ascend]
abilities:
- kind: spell
  effects:
  - {kind: ascend}
  - kind: if
    condition: {kind: has_citys_blessing}
    effects:
    - {kind: draw, amount: 3}
    otherwise:
    - {kind: draw, amount: 2}
